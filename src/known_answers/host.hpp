// What the host prepares for a known answer: its engine, its table of weights and its name.
#pragma once

#include <known_answers/answer.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace gridrand::known {

/// The place in detail::all_engines, or -1.
inline int engine_index(std::string_view name) {
  int found = -1;
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    if (name == engine::name) found = detail::all_engines::find<engine>();
  });
  return found;
}

/// The place in detail::all_distributions, or -1.
inline int law_index(std::string_view name, std::string_view type) {
  int found = -1;
  detail::all_distributions::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    if (name == law::name && type == detail::type_name<typename law::result_type>()) {
      found = detail::all_distributions::find<law>();
    }
  });
  return found;
}

/// Weight i of a categorical law. Two in seven are zero.
inline double weight_at(u64 i) {
  return static_cast<double>((i * i + 3) % 7 * (i + 1));
}

/// For a categorical law, parameters[0] weights or, if that is 0, the Poisson table of the mean
/// parameters[1]. Other laws get a table that they ignore.
inline weight_table table_of(std::string_view law, const parameter_list& parameters) {
  const auto count = law == "categorical" ? static_cast<std::size_t>(parameters[0]) : 1;
  if (count == 0) return poisson_table(parameters[1]);
  std::vector<double> weights(count);
  for (std::size_t i = 0; i < count; ++i) weights[i] = weight_at(i);
  return weight_table{weights};
}

inline std::string describe(const answer& known) {
  std::string text = std::string{known.engine} + ' ' + known.law + ' ' + known.type;
  for (const double number : known.parameters.items) text += ' ' + std::to_string(number);
  return "the known answer for " + text + " (released values may never change)";
}

}  // namespace gridrand::known
