#include "lane_functions.hpp"

#include <algorithm>
#include <catalogue/functions.hpp>
#include <gridrand/math/strict.hpp>

#include "accuracy.hpp"

namespace test {
namespace {

template <class T>
using math_in_lanes = typed<T>;
TYPED_TEST_SUITE(math_in_lanes, reals, );

template <class T>
struct scalar_call {
  const char* name;
  T (*of)(T, T, T);
};

template <class T, class... Others, class Function>
T with_operands(const Function& function, T a, [[maybe_unused]] T b, [[maybe_unused]] T c) {
  if constexpr (sizeof...(Others) == 0) return function(a);
  if constexpr (sizeof...(Others) == 1) return function(a, b);
  if constexpr (sizeof...(Others) == 2) return function(a, b, c);
}

template <class T>
std::vector<scalar_call<T>> scalar_calls() {
#define SCALAR_CALL(name, ...)                                                                   \
  {#name, [](T a, T b, T c) {                                                                    \
     return with_operands<__VA_ARGS__>([](auto... x) { return gr::math::name(x...); }, a, b, c); \
   }},
  return {GRIDRAND_FUNCTIONS(SCALAR_CALL) SCALAR_CALL(sin, T) SCALAR_CALL(cos, T)};
#undef SCALAR_CALL
}

constexpr int kinds_of_operand = 8;

template <class T>
T operand_of_kind(int kind, gr::generator<>& rng) {
  using word = gr::detail::unsigned_like<T>;
  static const std::vector<T> specials = special_reals<T>();
  // Where some function changes its method.
  static const std::vector<T> borders{
      0x1p-54, 0x1p-50, 0x1p-27, 0x1p-25, 0.25, 0.5,  0.625,  0.75,   1,      2,      8,     15,
      24,      87,      175,     200,     708,  1416, 0x1p15, 0x1p23, 0x1p30, 0x1p52, 0x1p60};
  const word bits = rng.draw(gr::bits<word>{});
  const T unit = rng.draw(gr::uniform<T>{-1, 1});
  switch (kind) {
    case 0:
      return gr::lane::as_real(bits);
    case 1:
      return specials[bits % specials.size()];
    case 2:
      return std::copysign(
          gr::lane::as_real(gr::lane::as_bits(borders[bits / 5 % borders.size()]) + bits % 5 - 2),
          unit);
    case 3:
      return std::floor(unit * 80) / 2;
    case 4:
      return std::abs(unit);
    case 5:
      return std::abs(unit) * 30;
    case 6:
      return std::ldexp(unit, static_cast<int>(bits % 12));
    default:
      return gr::lane::as_real(bits & (gr::lane::as_bits(-std::numeric_limits<T>::min()) |
                                       gr::detail::real_format<T>::fraction_mask));
  }
}

// Lanes of one kind take the short ways, and a mixture takes every branch at once.
template <class T>
void expect_scalar_bits(const lane_call<T>* in_lanes, gr::isa set) {
  const std::vector<scalar_call<T>> scalars = scalar_calls<T>();
  auto rng = generator_at({});
  const auto any_kind = [&] { return static_cast<int>(rng() % kinds_of_operand); };
  for (int turn = 0; turn < 3000; ++turn) {
    lane_operands<T> given;
    for (T* each : {given.a, given.b, given.c}) {
      const int usual = any_kind();
      const u32 rarity = 1U << rng() % 8;
      std::generate_n(each, lanes_of_a_call, [&] {
        return operand_of_kind<T>(rng() % rarity == 0 ? any_kind() : usual, rng);
      });
    }
    const u64 active = turn % 2 == 0 ? ~u64{0} : rng.draw(gr::bits<u64>{});
    for (std::size_t f = 0; f < scalars.size(); ++f) {
      T got[lanes_of_a_call];
      in_lanes[f](given, active, got);
      for (int i = 0; i < lanes_of_a_call; ++i) {
        const T wanted = scalars[f].of(given.a[i], given.b[i], given.c[i]);
        if ((active >> i & 1) == 0 || gr::lane::as_bits(got[i]) == gr::lane::as_bits(wanted))
          continue;
        // Which NaN an instruction passes on depends on the order that the compiler gave it.
        ASSERT_TRUE(gr::detail::is_nan(got[i]) && gr::detail::is_nan(wanted))
            << scalars[f].name << " in " << gr::name_of(set) << std::hexfloat << " of "
            << given.a[i] << ' ' << given.b[i] << ' ' << given.c[i] << " gives " << got[i]
            << " for " << wanted;
      }
    }
  }
}

template <gr::isa Set, class T>
void expect_scalar_bits_in() {
  const std::vector<gr::isa> sets = gr::available_isas();
  if (std::count(sets.begin(), sets.end(), Set) == 0)
    GTEST_SKIP() << "this CPU lacks " << gr::name_of(Set);
  expect_scalar_bits(calls_in_lanes<Set, T>(), Set);
}

#if defined(__x86_64__)
TYPED_TEST(math_in_lanes, has_the_scalar_bits_in_avx2) {
  expect_scalar_bits_in<gr::isa::avx2, TypeParam>();
}
TYPED_TEST(math_in_lanes, has_the_scalar_bits_in_avx512) {
  expect_scalar_bits_in<gr::isa::avx512, TypeParam>();
}
#elif defined(__aarch64__)
TYPED_TEST(math_in_lanes, has_the_scalar_bits_in_neon) {
  expect_scalar_bits_in<gr::isa::neon, TypeParam>();
}
#endif

}  // namespace
}  // namespace test
