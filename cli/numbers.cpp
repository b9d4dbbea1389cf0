#include "numbers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <string_view>

#include "../src/system/read_real.hpp"
#include "errors.hpp"
#include "in_quotes.hpp"

namespace gridrand::cli {
namespace {

template <class Integer>
std::optional<Integer> from_digits(std::string_view digits, int base = 10) {
  Integer value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// Moves the point by the exponent, in the text, so that every 64-bit value stays exact.
std::optional<u64> from_scientific(std::string digits, std::string_view exponent) {
  if (exponent.substr(0, 1) == "+") exponent.remove_prefix(1);
  const auto zeros = from_digits<u8>(exponent);
  std::size_t decimals = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    decimals = digits.size() - point - 1;
    digits.erase(point, 1);
  }
  if (!zeros || digits.empty()) return std::nullopt;
  digits.append(*zeros, '0');
  const std::size_t whole = digits.size() - decimals;
  if (digits.find_first_not_of('0', whole) != std::string::npos) return std::nullopt;
  return from_digits<u64>(digits.substr(0, whole));
}

std::optional<u64> from_any_form(std::string_view text) {
  if (text.substr(0, 2) == "0x" || text.substr(0, 2) == "0X") {
    return from_digits<u64>(text.substr(2), 16);
  }
  // Without an exponent a point is refused: 1.000 is a thousand in half the world.
  const std::size_t e = text.find_first_of("eE");
  if (e == std::string_view::npos) return from_digits<u64>(text);
  return from_scientific(std::string{text.substr(0, e)}, text.substr(e + 1));
}

}  // namespace

u64 parse_whole(const std::string& flag, const std::string& text) {
  if (const auto value = from_any_form(text)) return *value;
  throw usage_error{fmt::format(
      "{} must be a whole number from 0 to 2^64 - 1, written like 1000, 1e9 or 0xff, not {}", flag,
      in_quotes(text))};
}

u64 parse_integer(const std::string& flag, const std::string& text, u64 below, u64 above) {
  const bool negative = text[0] == '-';
  const auto size =
      from_any_form(std::string_view{text}.substr(negative || text[0] == '+' ? 1 : 0));
  if (size && *size <= (negative ? below : above)) return negative ? 0 - *size : *size;
  throw usage_error{fmt::format("{} must be a whole number from {}{} to {}, not {}", flag,
                                below > 0 ? "-" : "", below, above, in_quotes(text))};
}

template <class T>
T parse_real(const std::string& flag, const std::string& text) {
  char* stop = nullptr;
  const T value = os::read_real<T>(text.c_str(), &stop);
  if (text.empty() || *stop != '\0') {
    throw usage_error{
        fmt::format("{} must be a number like -2.5 or 1e-3, not {}", flag, in_quotes(text))};
  }
  return value;
}

template float parse_real(const std::string&, const std::string&);
template double parse_real(const std::string&, const std::string&);

}  // namespace gridrand::cli
