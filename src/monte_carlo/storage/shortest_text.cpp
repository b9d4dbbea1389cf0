#include "shortest_text.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "../../system/read_real.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

struct decimal {
  std::string digits;
  int exponent;  // of the first digit

  [[nodiscard]] int places() const { return static_cast<int>(digits.size()) - 1; }

  // With no point in the text, the locale does not matter.
  [[nodiscard]] double value() const {
    const std::string text = digits + 'e' + std::to_string(exponent - places());
    char* stop = nullptr;
    return os::read_real<double>(text.c_str(), &stop);
  }
};

std::string printed(const char* format, int places, double x) {
  char text[320];
  std::snprintf(text, sizeof text, format, places, x);
  return text;
}

decimal shortest_decimal(double x) {
  for (int places = 0;; ++places) {
    const std::string text = printed("%.*e", places, x);
    const std::size_t e = text.rfind('e');
    decimal found{text[0] + text.substr(e - places, places), std::stoi(text.substr(e + 1))};
    if (found.value() == x) return found;
    // Doubles lie closer together below a power of two, so the decimal above may serve instead.
    const std::string above = std::to_string(std::stoull(found.digits) + 1);
    if (above.size() != found.digits.size()) continue;
    found.digits = above;
    if (found.value() == x) return found;
  }
}

}  // namespace

std::string shortest_text(double x) {
  const decimal found = shortest_decimal(std::abs(x));
  const int power = std::abs(found.exponent);
  const auto with_point = [&](int at) { return std::string{found.digits}.insert(at, "."); };
  const std::string scientific = (found.places() > 0 ? with_point(1) : found.digits) +
                                 (found.exponent < 0 ? "e-" : "e+") + (power < 10 ? "0" : "") +
                                 std::to_string(power);
  const std::string fixed = found.exponent < 0 ? "0." + std::string(power - 1, '0') + found.digits
                            : power < found.places() ? with_point(power + 1)
                                                     : printed("%.*f", 0, std::abs(x));
  return (std::signbit(x) ? "-" : "") + (fixed.size() <= scientific.size() ? fixed : scientific);
}

}  // namespace gridrand::monte_carlo::detail
