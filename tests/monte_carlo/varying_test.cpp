// Each operation in lanes against its scalar form, on the values where they might part.
#include <limits>

#include <gridrand/monte_carlo/in_lanes.hpp>

#include "support/common.hpp"

namespace test {
namespace {

using gr::detail::number_of;

constexpr int lane_count = gr::monte_carlo::detail::lanes_for_functions;
using test_lanes = gr::detail::vector_lanes<lane_count>;
struct source_in_lanes {
  using lanes_type = test_lanes;
};

template <class T>
std::vector<T> edge_values() {
  using limits = std::numeric_limits<T>;
  if constexpr (std::is_floating_point_v<T>) {
    using format = gr::detail::real_format<T>;
    std::vector<T> made{0, 1, -1, T{0.1F}, T{-2.75F}, 3, T{1e9F}, limits::max(), limits::min()};
    for (const typename format::word bits :
         {format::sign, format::infinity, format::sign - 1, format::infinity | format::sign,
          format::fraction_mask}) {
      made.push_back(gr::detail::opaque(gr::lane::as_real(bits)));
    }
    return made;
  } else if constexpr (std::is_same_v<T, bool>) {
    return {false, true};
  } else {
    // The last would round to a tie as a double, and then the wrong way as a float.
    return {0,
            1,
            5,
            31,
            static_cast<T>(-1),
            static_cast<T>(-77),
            limits::min(),
            limits::max(),
            static_cast<T>((u64{1} << 60) + (u64{1} << 36) + 1)};
  }
}

/// All NaNs are alike here.
template <class T>
u64 bits_in(T x) {
  if constexpr (std::is_floating_point_v<T>) {
    return gr::detail::is_nan(x) ? ~u64{0} : gr::lane::as_bits(x);
  } else {
    return static_cast<u64>(x);
  }
}

/// It is 0 in the other lanes.
template <class T>
GRIDRAND_OUT_OF_LINE gr::varying<T, source_in_lanes> in_lane(int lane, T x) {
  const gr::varying<bool, source_in_lanes> chosen{gr::detail::as_held{}, {u64{1} << lane}};
  return gr::select(chosen, x, T{0});
}

template <class T>
T from_lane(int lane, const gr::math::lanewise<T, test_lanes>& x) {
  if constexpr (std::is_same_v<T, bool>) {
    return (x.held().bits >> lane & 1) != 0;
  } else {
    return lane_at(x.held(), lane);
  }
}

/// For each pair of edge values that `is_defined`. Idle lanes must bear the others too.
template <class A, class B, class Operation, class Defined>
void expect_alike(const char* name, const Operation& operation, const Defined& is_defined) {
  int lane = 0;
  for (const A a : edge_values<A>()) {
    for (const B b : edge_values<B>()) {
      lane = (lane + 3) % lane_count;
      gr::detail::calling_lanes = is_defined(a, b) ? u64{1} << lane : 0;
      const auto found = from_lane(lane, operation(in_lane(lane, a), in_lane(lane, b)));
      if (!is_defined(a, b)) continue;
      const auto wanted = operation(gr::varying<A, int>{a}, gr::varying<B, int>{b});
      using T = number_of<std::decay_t<decltype(wanted)>>;
      static_assert(std::is_same_v<decltype(+found), decltype(+T{})>);
      if (bits_in(found) != bits_in(static_cast<T>(wanted))) {
        ADD_FAILURE() << name << " with a = " << a << ", b = " << b << " gives " << found;
      }
    }
  }
}

/// varying<T> on the source that X is from.
template <class T, class X>
using like = gr::detail::varying_like<T, X>;

// The scalar forms mix signs as C++ does.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"

#define EXPECT_ALIKE_IF(condition, expression)                                                  \
  expect_alike<A, B>(                                                                           \
      #expression, []([[maybe_unused]] auto a, [[maybe_unused]] auto b) { return expression; }, \
      []([[maybe_unused]] A a, [[maybe_unused]] B b) { return condition; })
#define EXPECT_ALIKE(expression) EXPECT_ALIKE_IF(true, expression)

template <class A, class B>
void expect_comparisons_alike() {
  EXPECT_ALIKE((a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) + 16 * (a == b) + 32 * (a != b));
  EXPECT_ALIKE(gr::select(a < b, a, b));
}

template <class A, class B>
void expect_reals_alike() {
  expect_comparisons_alike<A, B>();
  EXPECT_ALIKE(a * b + a);
  EXPECT_ALIKE((a - b) / 3);
  EXPECT_ALIKE(-a);
  EXPECT_ALIKE(fma(a, b, 1));
  EXPECT_ALIKE(max(a, b));
  EXPECT_ALIKE(a *= b);
}

template <class A, class B>
void expect_integers_alike() {
  expect_comparisons_alike<A, B>();
  EXPECT_ALIKE((a & b) ^ (~a | 6));
  EXPECT_ALIKE_IF(b != 0 && (a != std::numeric_limits<A>::min() || b != B(-1)), a / b ^ a % b);
  EXPECT_ALIKE_IF(static_cast<u64>(b) < 32, a >> b);
  EXPECT_ALIKE_IF(static_cast<u64>(a) < 32 && static_cast<u64>(b) < 6, (-a * b - 1) + (a << b));
  EXPECT_ALIKE_IF(static_cast<u64>(a) < 32, (b = a++, --a * 2 + b));
}

template <class A>
void expect_conversions_alike() {
  using B = bool;
  EXPECT_ALIKE((like<float, decltype(a)>(a)));
  EXPECT_ALIKE((like<double, decltype(a)>(a)));
  const auto is_within = [](A x, A low, A high) {
    if constexpr (std::is_floating_point_v<A>) return gr::detail::within(x, low, high);
    return true;
  };
  static constexpr auto fits = +is_within;
  EXPECT_ALIKE_IF(fits(a, A(-3), A(1e9F)), (like<int, decltype(a)>(a)));
  EXPECT_ALIKE_IF(fits(a, A(-3), A(1e9F)), (like<gr::i64, decltype(a)>(a)));
  EXPECT_ALIKE_IF(fits(a, 0, A(1e9F)), (like<u32, decltype(a)>(a)));
  EXPECT_ALIKE_IF(fits(a, 0, A(1e9F)), (like<u64, decltype(a)>(a)));
}

TEST(varying, reals_are_strict) {
  expect_reals_alike<float, float>();
  expect_reals_alike<float, double>();
  expect_reals_alike<double, int>();
  using A = float;
  using B = float;
  EXPECT_ALIKE(exp(a) - pow(abs(a), b));
  EXPECT_ALIKE((sincos(a, &a, &b), a - 2 * b));
}

TEST(varying, integers_follow_the_rules_of_the_language) {
  expect_integers_alike<int, int>();
  expect_integers_alike<int, u32>();
  expect_integers_alike<gr::i64, int>();
  expect_integers_alike<u64, gr::i64>();
}

TEST(varying, masks_are_bools) {
  using A = bool;
  using B = bool;
  EXPECT_ALIKE((a & b) + 2 * (a | b) + 4 * (a ^ b) + 8 * !a + 16 * (a == b));
  EXPECT_ALIKE(gr::select(a, b, true));
  EXPECT_ALIKE(gr::select(a, 0.5F, b));
}

TEST(varying, conversions_are_casts) {
  expect_conversions_alike<float>();
  expect_conversions_alike<double>();
  expect_conversions_alike<int>();
  expect_conversions_alike<u32>();
  expect_conversions_alike<gr::i64>();
  expect_conversions_alike<u64>();
}

TEST(varying, a_lookup_gives_a_mark_outside_its_table) {
  static const std::vector<double> reals{7, 8, 9, 10, 11};
  static constexpr gr::array<gr::u8, 6> bytes{{200, 1, 2, 3, 4, 255}};
  using A = int;
  using B = u64;
  EXPECT_ALIKE(gr::lookup(gr::array_view<double>{reals}, a));
  EXPECT_ALIKE(gr::lookup(gr::array_view<double>{}, a));
  EXPECT_ALIKE(gr::lookup(bytes, b));
  EXPECT_EQ(gr::lookup(bytes, 5), 255);
  EXPECT_EQ(gr::lookup(bytes, 6), -1);
  EXPECT_EQ(gr::lookup(bytes, -1), -1);
  EXPECT_FALSE(gr::detail::is_finite<double>(gr::lookup(gr::array_view<double>{reals}, -1)));
}

#pragma GCC diagnostic pop
#undef EXPECT_ALIKE
#undef EXPECT_ALIKE_IF

}  // namespace
}  // namespace test
