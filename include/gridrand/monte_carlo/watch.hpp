// A watch calls the user's function once, and returns its outputs as doubles.
#pragma once

#include <array>
#include <type_traits>

#include <gridrand/math/strict.hpp>
#include <gridrand/monte_carlo/quantile_cells.hpp>
#include <gridrand/monte_carlo/tally.hpp>

namespace gridrand::monte_carlo::detail {

template <class Number>
GRIDRAND_FN array<double, 1> as_outputs(Number value) {
  static_assert(std::is_arithmetic_v<Number> || is_half<Number>,
                "the function must return a number, or a gr::array or std::array of numbers");
  if constexpr (is_same<computed_as<Number>, float>) {
    return {{lane::widen(value)}};
  } else {
    return {{static_cast<double>(value)}};
  }
}

template <class T>
GRIDRAND_FN array<double, 1> as_outputs(strict<T> value) {
  return as_outputs(value.value());
}

template <class Number, int Outputs>
GRIDRAND_FN array<double, Outputs> as_outputs(const array<Number, Outputs>& values) {
  static_assert(Outputs <= most_outputs, "a function may have up to 256 outputs");
  array<double, Outputs> wide;
  for_each_output<Outputs>([&](int i) { wide[i] = as_outputs(values[i])[0]; });
  return wide;
}

// A GPU cannot call the members of a std::array.
template <class Number, std::size_t Outputs>
GRIDRAND_FN auto as_outputs(const std::array<Number, Outputs>& values) {
  return as_outputs(bit_cast<array<Number, static_cast<int>(Outputs)>>(values));
}

template <class Function, class Source>
inline constexpr bool takes_tally =
    std::conjunction_v<std::negation<std::is_invocable<const Function&, Source&>>,
                       std::is_invocable<const Function&, Source&, tally&>>;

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
      : job_{job}, cells_{cells}, block_plane_{block_plane}, is_looking_{job.is_watched()} {}

  template <class Function, class Source>
  GRIDRAND_FN auto operator()(const Function& function, Source& source,
                              const sample_address& where) {
    auto values = call(function, source, where);
    constexpr int outputs = sizeof values / sizeof(double);
    if constexpr (is_same<Source, adaptive_source>) {
      for_each_output<outputs>([&](int i) { values[i] = lane::mul(values[i], source.weight()); });
    }
    if (is_looking_) look(values, where);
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

  template <int Outputs>
  GRIDRAND_FN void look(const array<double, Outputs>& values, const sample_address& where) {
    double binned = 0;
    double ranked = 0;
    fault* const first = job_.first_fault;
    for_each_output<Outputs>([&](int i) {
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
  bool is_looking_;
  quantile_counter quantiles_;
};

}  // namespace gridrand::monte_carlo::detail
