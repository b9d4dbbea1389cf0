#include "parameters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <type_traits>

#include "errors.hpp"
#include "in_quotes.hpp"
#include "numbers.hpp"

namespace gridrand::cli {
namespace {

// In the order of the enumeration.
constexpr std::array<const char*, 3> interval_names{"closed-open", "open-closed", "open"};

template <class T>
parameter describe_as(const catalogue::parameter& listed, [[maybe_unused]] T standard) {
  parameter made{"--" + listed.name, listed.help, ""};
  if constexpr (std::is_same_v<T, interval>) {
    made.help += fmt::format(": {}", fmt::join(interval_names, ", "));
    made.default_text = interval_names.at(static_cast<std::size_t>(standard));
  } else if constexpr (std::is_floating_point_v<T>) {
    made.default_text = fmt::to_string(standard);
  } else if constexpr (std::is_integral_v<T>) {
    made.default_text =
        static_cast<u64>(standard) == detail::largest<T> ? "greatest" : fmt::to_string(standard);
  }
  return made;
}

template <class T>
void parse_into([[maybe_unused]] T& value, [[maybe_unused]] const std::string& flag,
                [[maybe_unused]] const std::string& text) {
  if constexpr (std::is_same_v<T, interval>) {
    const auto* found = std::find(interval_names.begin(), interval_names.end(), text);
    if (found == interval_names.end()) {
      throw usage_error{fmt::format("{} must be one of {}, not {}", flag,
                                    fmt::join(interval_names, ", "), in_quotes(text))};
    }
    value = static_cast<interval>(found - interval_names.begin());
  } else if constexpr (std::is_floating_point_v<T>) {
    value = parse_real<T>(flag, text);
  } else if constexpr (std::is_integral_v<T>) {
    constexpr u64 above = detail::largest<T>;
    value = static_cast<T>(parse_integer(flag, text, std::is_signed_v<T> ? above + 1 : 0, above));
  }
}

}  // namespace

std::vector<parameter> describe_parameters(const catalogue::entry& listed) {
  std::vector<parameter> described;
  for (const catalogue::parameter& each : listed.parameters) {
    std::visit([&](auto standard) { described.push_back(describe_as(each, standard)); },
               each.standard);
  }
  return described;
}

std::vector<catalogue::value> read_parameters(const catalogue::entry& listed,
                                              const arguments& given) {
  std::vector<catalogue::value> values;
  for (const catalogue::parameter& each : listed.parameters) {
    values.push_back(each.standard);
    const auto argument = given.find("--" + each.name);
    if (argument == given.end()) continue;
    std::visit([&](auto& value) { parse_into(value, argument->first, argument->second); },
               values.back());
  }
  return values;
}

}  // namespace gridrand::cli
