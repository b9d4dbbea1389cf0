// The known answers that are not of a listed distribution. oracle/known_answers.py has their twins.
#pragma once

#include <known_answers/table.hpp>

#include "../support/any_draws.hpp"

namespace gridrand::known {

/// math::log on positive reals of every size, of which one in four is subnormal, and math::exp.
template <class T>
OUT_OF_LINE bool functions_are_right() {
  using format = detail::real_format<T>;
  generator<> rng{seed{1234}};
  digest sum;
  GRIDRAND_ROLLED
  for (int i = 0; i < values; ++i) {
    const auto word = rng.draw(bits<typename format::word>{});
    const auto limit = i % 4 == 0 ? format::smallest_normal : format::infinity;
    sum.add(bits_of(math::log(lane::as_real(word % limit))));
    const T x = math::fma(lane::to_real(word >> (format::width - 20)), T{0x1p-13}, T{-64});
    sum.add(bits_of(math::exp(math::mul(x, T{sizeof(T) == 4 ? 1 : 11}))));
  }
  return sum.value() == (sizeof(T) == 4 ? u64{functions_f32_digest} : u64{functions_f64_digest});
}

/// Dirichlet, the sphere, the multinomial law and permutations.
template <class T>
OUT_OF_LINE bool compounds_are_right() {
  generator<> rng{seed{1234}};
  digest sum;
  GRIDRAND_ROLLED
  for (u64 i = 0; i < 100; ++i) {
    const T shapes[] = {0.125, 2.5, static_cast<T>(1 + i)};
    T reals[6];
    rng.draw(dirichlet<T>{shapes, 3}, reals);
    rng.draw(on_sphere<T>{3}, reals + 3);
    for (const T x : reals) sum.add(bits_of(x));

    const double weights[] = {0.1, 0, 1e-9, 0.7};
    u64 counts[4];
    rng.draw(multinomial<u64>{i * i * i * i * i * i, weights, 4}, counts);
    for (const u64 count : counts) sum.add(count);

    const permutation order{rng, i < 36 ? i + 1 : ~u64{0} >> (i - 36)};
    const u64 indices[] = {0, order.size() / 2, order.size() - 1};
    for (const u64 index : indices) sum.add(order[index]);
  }
  return sum.value() == (sizeof(T) == 4 ? u64{compounds_f32_digest} : u64{compounds_f64_digest});
}

/// The multivariate normal and hypergeometric laws.
template <class T>
OUT_OF_LINE bool rows_are_right() {
  factor_block<T> factor[factor_blocks(6)]{};
  for (int i = 0; i < 6; ++i) {
    for (int j = 0; j <= i; ++j) {
      factor[i / 4 * 4 + j].entries[i % 4] = static_cast<T>(3 * i - 5 * j + 2) * T{0.125};
    }
  }
  generator<> rng{seed{1234}};
  digest sum;
  GRIDRAND_ROLLED
  for (u64 i = 0; i < 100; ++i) {
    const T mean[] = {static_cast<T>(i), 0, -1, 0.5, 7, 1e6};
    T reals[6];
    rng.draw(multivariate_normal<T>{mean, factor, 6}, reals);
    for (const T x : reals) sum.add(bits_of(x));

    const u64 cube = i * i * i;
    const u64 colors[] = {cube, 0, 9, cube * cube};
    u64 counts[4];
    rng.draw(multivariate_hypergeometric<u64>{cube, colors, 4}, counts);
    for (const u64 count : counts) sum.add(count);
  }
  return sum.value() == (sizeof(T) == 4 ? u64{rows_f32_digest} : u64{rows_f64_digest});
}

template <class Engine>
OUT_OF_LINE void add_descendants(digest& sum) {
  generator<Engine> parent{key_of<Engine>(detail::is_secret<Engine> ? 0 : 1234), sequence{5},
                           position{1021}};
  GRIDRAND_ROLLED
  for (int i = 0; i < 3; ++i) {
    auto child = parent.split();
    sum.add(child.split()());
    sum.add(child());
    sum.add(parent());
  }
}

/// derive, with labels of every size, and split.
OUT_OF_LINE bool children_are_right() {
  const seed parent{1234};
  digest sum;
  GRIDRAND_ROLLED
  for (int i = 0; i < 64; ++i) {
    const u64 label = 0x9E3779B97F4A7C15U >> i;
    sum.add(parent.derive(label).value);
    sum.add(parent.derive(i, label).value);
    sum.add(parent.derive(label, i, 7).value);
    sum.add(parent.derive(7, i, label).value);
  }
  add_descendants<philox_sfc32>(sum);
  add_descendants<chacha20>(sum);
  return sum.value() == u64{children_digest};
}

/// Scrambled Sobol points of the first dimension, whose table needs no library.
template <class T>
OUT_OF_LINE bool sobol_points_are_right() {
  detail::direction_sums row{};
  GRIDRAND_ROLLED
  for (u32 i = 0; i < 128; ++i)
    row.early[i / 16][i % 16] = row.late[i / 16][i % 16] = i % 16 << i / 16 * 4;
  digest sum;
  GRIDRAND_ROLLED
  for (u64 i = 0; i < values; ++i) {
    const sobol points{{&row, 1}, seed{1234}, sequence{i % 3}};
    sum.add(bits_of(points.at(i * 0x9E3779B97F4A7C15U >> i % 64, 0, normal<T>{})));
  }
  return sum.value() == (sizeof(T) == 4 ? u64{sobol_f32_digest} : u64{sobol_f64_digest});
}

}  // namespace gridrand::known
