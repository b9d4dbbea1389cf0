// A Brownian path at given times, built from its end inwards: Caflisch, Morokoff and Owen,
// "Valuation of mortgage-backed securities using Brownian bridges to reduce effective dimension"
// (1997). The first draws decide the most, which is what Sobol points need.
//
//   const gr::portable plan{gr::plan_bridge<float>(times)};
//   const gr::brownian_bridge<float> bridge{plan};
//   rng.draw(bridge, path);  // path[i] is W(times[i]), where W(0) = 0
//
// Words: those of a normal value for each time and asset.
#pragma once

#include <gridrand/core/array_view.hpp>
#include <gridrand/distributions/multivariate_normal.hpp>

namespace gridrand {

/// The path at one time, given that at two others. A neighbour that is missing has no share.
template <class T>
struct bridge_step {
  T earlier_share;
  T later_share;
  T spread;
  int index;
  int earlier;
  int later;
};

template <class T = double>
class brownian_bridge {
 public:
  using result_type = T;
  using part_type = normal<T>;

  /// One path, whose variance grows by 1 in a unit of time. `plan` is from plan_bridge.
  GRIDRAND_FN explicit brownian_bridge(array_view<bridge_step<T>> plan) : plan_{plan} {}

  /// Entry `i * assets + a` of a row is asset a at time i. `factor` is from factor_covariance, of
  /// the covariance that the assets gain in a unit of time.
  GRIDRAND_FN brownian_bridge(array_view<bridge_step<T>> plan, array_view<factor_block<T>> factor,
                              int assets)
      : plan_{plan}, factor_{factor}, assets_{assets}, is_correlated_{true} {}

  [[nodiscard]] GRIDRAND_FN int times() const { return static_cast<int>(plan_.size()); }
  [[nodiscard]] GRIDRAND_FN int assets() const { return assets_; }
  [[nodiscard]] GRIDRAND_FN int columns() const { return times() * assets_; }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    const bool fits = !is_correlated_ || (assets_ > 0 && factor_.size() == factor_blocks(assets_));
    return fits ? nullptr : "factor must be of as many columns as there are assets";
  }

  [[nodiscard]] GRIDRAND_FN detail::equal_parts<part_type> parts(bool /*is_right*/) const {
    return {};
  }

  [[nodiscard]] GRIDRAND_FN int column_of(int draw) const {
    return is_correlated_ ? plan_[draw / assets_].index * assets_ + draw % assets_
                          : plan_[draw].index;
  }

  template <class Row>
  GRIDRAND_FN void finish(Row row) const {
    using namespace lane;
    const int count = times();
    GRIDRAND_ROLLED
    for (int i = 0; i < count; ++i) {
      const bridge_step<T> step = plan_[i];
      const Row own = row + step.index * assets_;
      if (is_correlated_) detail::correlate(own, factor_.data(), assets_, zeros{});
      GRIDRAND_ROLLED
      for (int a = 0; a < assets_; ++a) {
        own[a] =
            fma(row[step.earlier * assets_ + a], step.earlier_share,
                fma(row[step.later * assets_ + a], step.later_share, mul(own[a], step.spread)));
      }
    }
  }

 private:
  struct zeros {
    GRIDRAND_FN T operator[](int /*index*/) const { return 0; }
  };

  array_view<bridge_step<T>> plan_;
  array_view<factor_block<T>> factor_;
  int assets_ = 1;
  bool is_correlated_ = false;
};

}  // namespace gridrand
