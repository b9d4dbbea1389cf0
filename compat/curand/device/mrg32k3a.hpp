// MRG32k3a: L'Ecuyer, "Good parameters and implementations for combined multiple recursive random
// number generators" (1999), seeded as cuRAND seeds it. Its outputs are 1 to m1, not whole words,
// which is why it is no engine of the core.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::compat {

/// One of the two recurrences: x[n + 3] = (A0 x[n] + A1 x[n + 1] + A2 x[n + 2]) mod Modulus.
template <u32 Modulus, int A0, int A1, int A2>
struct recurrence {
  static constexpr u32 modulus = Modulus;

  /// Three successive values, or the coefficients of a polynomial of degree 2; oldest, or lowest,
  /// first.
  using triple = array<u32, 3>;

  GRIDRAND_FN static constexpr u32 after(u32 oldest, u32 middle, u32 newest) {
    u64 sum = term<A0>(oldest) + term<A1>(middle) + term<A2>(newest);  // below 2^53
    sum = fold(sum);
    if (excess > 1024) sum = fold(sum);
    // The sum is now below twice the modulus, and has passed it if adding the excess carries.
    return detail::low_word(sum) + detail::high_word(sum + excess) * excess;
  }

  // With A the step, A^n = p(A), where p is x^n modulo A's characteristic polynomial.
  GRIDRAND_FN static constexpr triple product(const triple& p, const triple& q) {
    triple sum{};
    for (int i = 2; i >= 0; --i) {
      const u32 top = sum[2];  // times x, where x^3 = A0 + A1 x + A2 x^2
      sum = {{reduce(term<A0>(top) + fold(u64{p[i]} * q[0])),
              reduce(term<A1>(top) + sum[0] + fold(u64{p[i]} * q[1])),
              reduce(term<A2>(top) + sum[1] + fold(u64{p[i]} * q[2]))}};
    }
    return sum;
  }

  /// The polynomial of 2^bits steps.
  GRIDRAND_FN static constexpr triple leap(int bits) {
    triple p{{0, 1, 0}};
    for (int i = 0; i < bits; ++i) p = product(p, p);
    return p;
  }

  GRIDRAND_FN static void apply(const triple& p, u32 (&x)[3]) {
    array<u32, 5> run{{x[0], x[1], x[2]}};
    run[3] = after(run[0], run[1], run[2]);
    run[4] = after(run[1], run[2], run[3]);
    GRIDRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
      x[i] = reduce(fold(u64{p[0]} * run[i]) + fold(u64{p[1]} * run[i + 1]) +
                    fold(u64{p[2]} * run[i + 2]));
    }
  }

  /// Moves on by count * 2^Bits steps.
  template <int Bits>
  GRIDRAND_FN static void jump(u32 (&x)[3], u64 count) {
    constexpr triple unit = leap(Bits);
    triple power = unit;
    GRIDRAND_ROLLED
    for (; count != 0; count >>= 1) {
      if (count % 2 != 0) apply(power, x);
      if (count > 1) power = product(power, power);
    }
  }

 private:
  static constexpr u32 excess = 0U - Modulus;  // 2^32, modulo the modulus

  template <int A>
  GRIDRAND_FN static constexpr u64 term(u32 x) {
    return A < 0 ? u64{Modulus - x} * static_cast<u32>(-A) : u64{x} * static_cast<u32>(A);
  }

  /// Congruent to x, and shorter.
  GRIDRAND_FN static constexpr u64 fold(u64 x) {
    return u64{detail::high_word(x)} * excess + detail::low_word(x);
  }

  GRIDRAND_FN static constexpr u32 reduce(u64 x) { return detail::low_word(x % Modulus); }
};

struct mrg32k3a {
  using first = recurrence<4294967087U, -810728, 1403580, 0>;
  using second = recurrence<4294944443U, -1370589, 0, 527612>;
  static constexpr int subsequence_bits = 76;
  static constexpr int sequence_bits = 127;

  GRIDRAND_FN static void seed(u64 value, u32 (&s1)[3], u32 (&s2)[3]) {
    const u32 a = value == 0 ? 1 : detail::low_word(value) ^ 0x55555555U;
    const u32 b = value == 0 ? 1 : detail::high_word(value) ^ 0xAAAAAAAAU;
    start<first>(a, b, s1);
    start<second>(b, a, s2);
  }

  GRIDRAND_FN static u32 next(u32 (&s1)[3], u32 (&s2)[3]) {
    const u32 p = step<first>(s1);
    const u32 q = step<second>(s2);
    return p - q + (p <= q ? first::modulus : 0);
  }

  template <int Bits>
  GRIDRAND_FN static void jump(u32 (&s1)[3], u32 (&s2)[3], u64 count) {
    first::jump<Bits>(s1, count);
    second::jump<Bits>(s2, count);
  }

 private:
  template <class Recurrence>
  GRIDRAND_FN static void start(u32 outer, u32 inner, u32 (&x)[3]) {
    x[0] = x[2] = detail::low_word(u64{12345} * outer % Recurrence::modulus);
    x[1] = detail::low_word(u64{12345} * inner % Recurrence::modulus);
    // All zeros would stay so. No other seed has x[0] and x[2] apart.
    if (x[0] == 0 && x[1] == 0) {
      x[0] = x[1] = 12345;
      x[2] = 54321;
    }
  }

  template <class Recurrence>
  GRIDRAND_FN static u32 step(u32 (&x)[3]) {
    const u32 made = Recurrence::after(x[0], x[1], x[2]);
    x[0] = x[1];
    x[1] = x[2];
    return x[2] = made;
  }
};

}  // namespace gridrand::compat
