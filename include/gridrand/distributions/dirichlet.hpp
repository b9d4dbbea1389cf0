// The Dirichlet law: gamma values over their sum. They are compared as logarithms, because with
// small shapes all of them may underflow, which would put false modes at halves and thirds.
//
// Range: each share is from the smallest normal real to 1, but a shape of 0 has a share of 0.
// Words: those of a gamma value for each column.
#pragma once

#include <gridrand/core/row_law.hpp>
#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {
namespace detail {

template <class F>
GRIDRAND_FN lane::mask_of<F> is_alpha(F x) {
  using namespace lane;
  return either(is_shape(x), same(ordinal(x), signed_like<element<F>>{0}));
}

/// ln(a gamma value / unit). Logarithms are most precise near 0, so `unit` is the largest shape.
template <class T>
class log_gamma {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = typename unit_gamma<T>::input_type;
  static constexpr E of_zero = -2 * huge<E>;  // far below any other

  GRIDRAND_FN log_gamma(T shape, T unit) : unit_{unit} {
    using namespace lane;
    is_zero_ = same(ordinal(shape), signed_like<E>{0});
    gamma_ = unit_gamma<T>{when(is_zero_, E{1}, shape)};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    const auto tried = gamma_.attempt(input);
    const auto log = add(positive_log(div(tried.value.base, unit_)), tried.value.exponent);
    return outcome_of(when(is_zero_, decltype(log){E{of_zero}}, log), tried.accepted);
  }

 private:
  lane::mask_of<T> is_zero_;
  unit_gamma<T> gamma_;
  T unit_;
};

template <class T>
struct dirichlet_parts {
  const T* later;
  T unit = 1;
  T shape = 1;

  GRIDRAND_FN void next() { shape = *later++; }
  [[nodiscard]] GRIDRAND_FN log_gamma<T> law(u64 /*left*/) const { return {shape, unit}; }
};

}  // namespace detail

template <class T = double>
class dirichlet {
 public:
  using sampler = dirichlet;
  using result_type = T;
  using part_type = detail::log_gamma<T>;
  static constexpr const char* name = "dirichlet";
  static constexpr const char* summary = "Shares that add up to 1, a row each";

  GRIDRAND_FN dirichlet(row_array<T> alpha, int columns) : alpha_{alpha}, columns_{columns} {}

  template <class Parameters>
  GRIDRAND_FN static dirichlet from_parameters(Parameters& get) {
    return {get("alpha", row_array<T>{}, "A shape for each share"), get.columns()};
  }

  [[nodiscard]] GRIDRAND_FN row_array<T> alpha() const { return alpha_; }
  [[nodiscard]] GRIDRAND_FN int columns() const { return columns_; }
  [[nodiscard]] GRIDRAND_FN array<detail::array_use, 2> arrays() const {
    return {{alpha_.use(), {}}};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    using namespace detail;
    bool is_right = true;
    for (int i = 0; i < columns_; ++i) is_right &= is_alpha(alpha_.values[i]);
    return is_right ? nullptr : "alpha must be 0, or from 1e-15 to 1e15";
  }

  [[nodiscard]] GRIDRAND_FN dirichlet for_row(u64 row) const {
    return {alpha_.for_row(row, static_cast<u64>(columns_)), columns_};
  }

  [[nodiscard]] GRIDRAND_FN detail::dirichlet_parts<T> parts(bool is_right) const {
    detail::dirichlet_parts<T> made{alpha_.values};
    for (int i = 0; is_right && i < columns_; ++i) {
      made.unit = lane::at_least(made.unit, alpha_.values[i]);
    }
    return made;
  }

  template <class Row>
  GRIDRAND_FN void finish(Row row) const {
    using namespace lane;
    using namespace detail;
    using F = entry_of<Row>;
    const F zero{T{0}};
    const F lowest{-huge<T>};
    F top = lowest;
    for (int i = 0; i < columns_; ++i) top = at_least(top, row[i]);
    auto wide_sum = as_doubles<T>(zero);
    for (int i = 0; i < columns_; ++i) {
      const F log = row[i];
      const F share = kept_positive(exp_times(F{T{1}}, sub(log, top)));
      row[i] = select(less(log, lowest), zero, share);
      wide_sum = add(wide_sum, as_doubles<T>(row[i]));
    }
    const F sum = at_least(from_doubles<T>(wide_sum), T{1});  // which is 0 if every shape is
    for (int i = 0; i < columns_; ++i) {
      row[i] = select(less(zero, row[i]), kept_positive(div(row[i], sum)), zero);
    }
  }

 private:
  row_array<T> alpha_;
  int columns_;
};

}  // namespace gridrand
