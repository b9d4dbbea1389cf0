#include "student_t.hpp"

#include <gridrand/math/exp.hpp>
#include <gridrand/math/normal_quantile.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 degrees_for_expansion = 500;

// Fisher's expansion in 1 / degrees: Abramowitz and Stegun, 26.7.5.
double expanded(double confidence, double n) {
  const double z = -math::normal_quantile(static_cast<u64>((1 - confidence) * 0x1p63));
  const double s = z * z;
  const double g1 = (s + 1) / 4;
  const double g2 = ((5 * s + 16) * s + 3) / 96;
  const double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
  const double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  return z * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

/// B(degrees / 2, 1 / 2).
double beta_function(u64 degrees) {
  double value = degrees % 2 == 0 ? 2 : 0x1.921FB54442D18p1;
  for (u64 n = 2 - degrees % 2; n < degrees; n += 2) {
    value *= static_cast<double>(n) / static_cast<double>(n + 1);
  }
  return value;
}

// The series of the incomplete beta integral, DLMF 8.17.8, for x up to 1/2.
double incomplete_beta(double x, double a, double b) {
  double sum = 1;
  double term = 1;
  for (int n = 0; term > 0x1p-56 * sum; ++n) {
    term *= (a + b + n) / (a + 1 + n) * x;
    sum += term;
  }
  return math::exp(a * math::log(x) + b * math::log(1 - x)) * sum / a;
}

}  // namespace

double student_t_bound(double confidence, u64 degrees) {
  const auto n = static_cast<double>(degrees);
  if (degrees >= degrees_for_expansion) return expanded(confidence, n);
  const double whole = beta_function(degrees);
  // Positive doubles are in the order of their bits. The greatest bound is 636,620.
  u64 low = lane::as_bits(0.5);
  u64 high = lane::as_bits(0x1p20);
  while (high - low > 1) {
    const u64 middle = low + (high - low) / 2;
    const double square = lane::as_real(middle) * lane::as_real(middle);
    const bool covers =
        square < n ? incomplete_beta(square / (n + square), 0.5, n / 2) >= confidence * whole
                   : incomplete_beta(n / (n + square), n / 2, 0.5) <= (1 - confidence) * whole;
    (covers ? high : low) = middle;
  }
  return lane::as_real(high);
}

}  // namespace gridrand::monte_carlo::detail
