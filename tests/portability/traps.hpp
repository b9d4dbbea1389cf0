// What compilers' floating-point flags break, apart from the known answers of distributions.
#pragma once

#include <known_answers/table.hpp>

namespace gridrand::known {

/// `one` is 1, but the compiler must not know. Returns a bit for each trap that was sprung.
template <class T>
GRIDRAND_FN u32 sprung_traps(T one) {
  using lane::as_bits;
  const T not_a_number = lane::as_real(as_bits(one) | detail::real_format<T>::infinity | 5);
  generator<> rng{seed{1}};
  u32 sprung = 0;
  if (digest_of_log<T>() != (sizeof(T) == 4 ? u64{log_f32_digest} : u64{log_f64_digest}))
    sprung |= 1;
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
#endif
  }
  return sprung;
}

}  // namespace gridrand::known
