// A watch calls the user's function once, and returns its outputs as doubles.
#pragma once

#include <gridrand/monte_carlo/quantile_cells.hpp>
#include <gridrand/monte_carlo/tally.hpp>

namespace gridrand::monte_carlo::detail {

// These two only stand inside decltype, for the standard traits that NVRTC lacks.
template <class T>
GRIDRAND_FN T& a_variable() {
  return const_cast<T&>(declared<T>());
}
template <class T>
GRIDRAND_FN T a_copy(T value) {
  return value;
}

template <class Void, class Function, class... Arguments>
struct can_call {
  static constexpr bool value = false;
};
template <class Function, class... Arguments>
struct can_call<decltype(void(declared<Function>()(a_variable<Arguments>()...))), Function,
                Arguments...> {
  static constexpr bool value = true;
};

template <class Function, class Source,
          bool TakesSourceAlone = can_call<void, Function, Source>::value>
inline constexpr bool takes_tally = false;
template <class Function, class Source>
inline constexpr bool takes_tally<Function, Source, false> =
    can_call<void, Function, Source, tally>::value;

template <class Function, class Source, bool Tallies = takes_tally<Function, Source>>
struct returned {
  using type = decltype(a_copy(declared<Function>()(a_variable<Source>())));
};
template <class Function, class Source>
struct returned<Function, Source, true> {
  using type = decltype(a_copy(declared<Function>()(a_variable<Source>(), a_variable<tally>())));
};

struct no_watch {
  template <class Function, class Source>
  GRIDRAND_FN auto operator()(const Function& function, Source& source,
                              const sample_address& /*where*/) const {
    return as_outputs(function(source));
  }
};

/// Weighs a call, keeps the tally, the histogram and the quantiles' counts, and notes the first
/// fault. A refused weight makes the first output NaN, so that the library comes looking.
template <class Cell>
class full_watch {
 public:
  GRIDRAND_FN full_watch(const batch_job& job, Cell* cells, u32* block_plane = nullptr)
      : job_{job},
        cells_{cells},
        block_plane_{block_plane},
        is_looking_{worked_out_once(job.is_watched() ? 1 : 0)} {}

  template <class Function, class Source>
  GRIDRAND_FN auto operator()(const Function& function, Source& source,
                              const sample_address& where) {
    auto values = call(function, source, where);
    if constexpr (is_same<Source, adaptive_source>) {
      for_each_output(count_of(values),
                      [&](int i) { values[i] = lane::mul(values[i], source.weight()); });
    }
    if (is_looking_ != 0) look(values, where);
    return values;
  }

  GRIDRAND_FN void finish() const { quantiles_.flush(job_.quantile_cells); }

 private:
  template <class Function, class Source>
  GRIDRAND_FN auto call(const Function& function, Source& source,
                        [[maybe_unused]] const sample_address& where) const {
    if constexpr (takes_tally<Function, Source>) {
      bool is_refused = false;
      tally bins;
      bins.is_refused_ = &is_refused;
      bins.bins_ = job_.tally_bins;
      bins.sums_ = job_.tally_sums;
      bins.block_plane_ = block_plane_;
      bins.first_fault_ = job_.first_fault;
      bins.where_ = where;
      if constexpr (is_same<Source, adaptive_source>) bins.factor_ = &source.weight();
      auto values = as_outputs(function(source, bins));
      if (is_refused) values[0] = not_a_number<double>();
      return values;
    } else {
      return as_outputs(function(source));
    }
  }

  template <class Outputs>
  GRIDRAND_FN void look(const Outputs& values, const sample_address& where) {
    double binned = 0;
    double ranked = 0;
    fault* const first = job_.first_fault;
    for_each_output(count_of(values), [&](int i) {
      if (i == job_.histogram.output) binned = values[i];
      if (i == job_.quantile_output) ranked = values[i];
      if (first != nullptr && !first->found && !is_finite(values[i])) {
        *first = {true, false, where, i, values[i]};
      }
    });
    if (job_.histogram.bins > 0) count_one(cells_ + cell_of(job_.histogram, binned));
    if (job_.quantile_cells.words != nullptr) quantiles_.count(job_.quantile_cells, ranked);
  }

  GRIDRAND_FN static int cell_of(const bin_rule& rule, double x) {
    if (ordinal(x) < ordinal(rule.low)) return 0;
    if (ordinal(x) >= ordinal(rule.high)) return rule.bins + 1;
    return 1 +
           lesser(static_cast<int>(lane::mul(lane::sub(x, rule.low), rule.scale)), rule.bins - 1);
  }

  const batch_job& job_;
  Cell* cells_;
  u32* block_plane_;
  u32 is_looking_;
  quantile_counter quantiles_;
};

}  // namespace gridrand::monte_carlo::detail
