// What compilers' floating-point flags break, apart from the known answers of distributions.
#pragma once

#include "later_functions.hpp"

namespace gridrand::known {

/// Whether each law whose parameters are reals gives its mark for a NaN in the first of them.
OUT_OF_LINE bool marks_every_nan(double not_a_number) {
  using detail::all_distributions;
  constexpr int first = all_distributions::find<uniform<double>>();
  constexpr int end = all_distributions::find<piecewise_constant<>>();
  constexpr int counts[] = {
      all_distributions::find<bernoulli<>>(), all_distributions::find<geometric<>>(),
      all_distributions::find<poisson<>>(),   all_distributions::find<negative_binomial<>>(),
      all_distributions::find<zipf<>>(),      all_distributions::find<log_series<>>()};
  any_words rng{0, {}};
  bool marked = true;
  for (int index = first; index < end; ++index) {
    const u64 bits = any_law{index, {{not_a_number, 1, 1, 2}}, {}}.draw(rng);
    marked = marked && (bits == 0x7FFF || bits == 0x7FFFFFFF || bits == ~u64{0} >> 1);
  }
  for (const int index : counts) {
    marked = marked && any_law{index, {{not_a_number, 0.5}}, {}}.draw(rng) == ~u64{0};
  }
  return marked;
}

/// `one` is 1, but the compiler must not know. Returns a bit for each trap that was sprung.
template <class T>
GRIDRAND_FN u32 sprung_traps(T one) {
  using lane::as_bits;
  const T not_a_number = lane::as_real(as_bits(one) | detail::real_format<T>::infinity | 5);
  generator<> rng{seed{1}};
  u32 sprung = 0;
  if (!functions_are_right<T>() || !later_functions_are_right<T>()) sprung |= 1;
  if (as_bits(math::exp(not_a_number)) != detail::real_format<T>::sign - 1 ||
      as_bits(math::exp(-2000 * one)) != 0 ||
      as_bits(math::exp(2000 * one)) != detail::real_format<T>::infinity) {
    sprung |= 1;
  }
  if (!compounds_are_right<T>() || !rows_are_right<T>() || !children_are_right()) sprung |= 32;
  if (!sobol_points_are_right<T>()) sprung |= 128;
  GRIDRAND_ROLLED
  for (int i = 0; i < 200; ++i) {
    const auto word = rng.draw(bits<detail::unsigned_like<T>>{});
    // Our last multiply must not fuse with the caller's addition.
    const exponential<T> waiting{3 * one};
    const volatile T stored = waiting(word);
    if (as_bits(waiting(word) + one) != as_bits(stored + one)) sprung |= 2;
    // Parameters that the compiler knows must give what others give.
    if (as_bits(exponential<T>{3}(word)) != as_bits(stored) ||
        as_bits(uniform<T>{-1, 5}(word)) != as_bits(uniform<T>{-one, 5 * one}(word)) ||
        as_bits(normal<T>{0, 3}(word)) != as_bits(normal<T>{one - 1, 3 * one}(word))) {
      sprung |= 4;
    }
    // Fast-math must not assume a bad parameter away.
    constexpr auto nan_bits = detail::real_format<T>::sign - 1;
    if (as_bits(normal<T>{not_a_number, 1}(word)) != nan_bits ||
        as_bits(uniform<T>{0, not_a_number}(word)) != nan_bits ||
        as_bits(exponential<T>{not_a_number}(word)) != nan_bits) {
      sprung |= 8;
    }
#if defined(__CUDA_ARCH__)
    // --use_fast_math must not flush subnormals: this interval holds just one.
    const T second = lane::as_real(as_bits(one) / as_bits(T{1}) * 2);
    if (as_bits(uniform<T>{0, second, interval::open}(word)) != 1) sprung |= 16;
    const strict<T> tiny = second;
    if (!(-tiny < 0) || tiny == 0 || as_bits(abs(-tiny).value()) != 2) sprung |= 16;
#endif
  }
  return sprung | (marks_every_nan(static_cast<double>(not_a_number)) ? 0 : 64);
}

OUT_OF_LINE array<u64, 2> sprung_traps_of_both_types(int one) {
  return {{sprung_traps(static_cast<float>(one)), sprung_traps(static_cast<double>(one))}};
}

}  // namespace gridrand::known
