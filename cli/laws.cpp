#include "laws.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "errors.hpp"
#include "numbers.hpp"

namespace gridrand::cli {
namespace {

// In the order of the enumeration.
constexpr std::array<const char*, 3> interval_names{"closed-open", "open-closed", "open"};

std::string flag_of(const char* name) {
  return std::string{"--"} + name;
}

// A distribution's from_parameters calls one of these two for each of its parameters.
struct parameter_lister {
  std::vector<parameter> found;

  template <class T>
  T operator()(const char* name, T standard, const char* help) {
    found.push_back({flag_of(name), help, fmt::to_string(standard)});
    return standard;
  }

  interval operator()(const char* name, interval standard, const char* help) {
    found.push_back({flag_of(name), fmt::format("{}: {}", help, fmt::join(interval_names, ", ")),
                     interval_names.at(static_cast<std::size_t>(standard))});
    return standard;
  }
};

struct parameter_reader {
  const arguments& given;

  template <class T>
  T operator()(const char* name, T standard, const char* /*help*/) const {
    const auto argument = given.find(flag_of(name));
    if (argument == given.end()) return standard;
    const auto& [flag, text] = *argument;
    if constexpr (std::is_same_v<T, interval>) {
      const auto* found = std::find(interval_names.begin(), interval_names.end(), text);
      if (found != interval_names.end())
        return static_cast<interval>(found - interval_names.begin());
      throw usage_error{fmt::format("{} must be one of {}, not {:?}", flag,
                                    fmt::join(interval_names, ", "), text)};
    } else {
      return parse_real<T>(flag, text);
    }
  }
};

template <class Distribution>
filler bind_law(const arguments& given) {
  const parameter_reader reader{given};
  const Distribution bound = Distribution::from_parameters(reader);
  try {
    validate(bound);
  } catch (const std::invalid_argument& error) {
    throw usage_error{error.what()};
  }
  return [bound](any_place place, any_generator start, void* out, std::size_t count) {
    auto* values = static_cast<typename Distribution::result_type*>(out);
    std::visit([&](auto where, auto& rng) { fill(where, rng, bound, values, count); }, place,
               start);
  };
}

template <class Distribution>
law describe() {
  parameter_lister lister;
  Distribution::from_parameters(lister);
  return {Distribution::name,
          Distribution::summary,
          value_type::of<typename Distribution::result_type>(),
          words_per_value<Distribution>,
          lister.found,
          bind_law<Distribution>};
}

template <class... Distributions>
std::vector<law> describe_each(detail::type_list<Distributions...> /*list*/) {
  return {describe<Distributions>()...};
}

}  // namespace

const std::vector<law>& all_laws() {
  static const std::vector<law> laws = describe_each(detail::all_distributions{});
  return laws;
}

const law& find_law(const std::string& name, const std::string& type) {
  std::vector<std::string> names;
  std::vector<std::string> types;
  for (const law& each : all_laws()) {
    if (names.empty() || names.back() != each.name) names.push_back(each.name);
    if (each.name != name) continue;
    if (type.empty() || each.type.name == type) return each;
    types.push_back(each.type.name);
  }
  if (types.empty()) {
    throw usage_error{
        fmt::format("the distribution must be one of {}, not {:?}", fmt::join(names, ", "), name)};
  }
  throw usage_error{
      fmt::format("--type of {} must be one of {}, not {:?}", name, fmt::join(types, ", "), type)};
}

}  // namespace gridrand::cli
