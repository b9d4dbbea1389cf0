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

/// Weight i of a table. Two in seven are zero.
inline double weight_at(u64 i) {
  return static_cast<double>((i * i + 3) % 7 * (i + 1));
}

/// Edge i of a piecewise law.
inline double edge_at(u64 i) {
  return static_cast<double>(i * (i + 2)) / 8 - 3;
}

inline bool has_table(std::string_view law) {
  return law == "categorical" || law == "piecewise-constant" || law == "piecewise-linear";
}

/// parameters[0] weights or, if that is 0, the Poisson table of the mean parameters[1]. A law that
/// has no table gets one that it ignores.
inline weight_table table_of(std::string_view law, const parameter_list& parameters) {
  const auto count = has_table(law) ? static_cast<std::size_t>(parameters[0]) : 1;
  if (count == 0) return poisson_table(parameters[1]);
  std::vector<double> weights(count);
  for (std::size_t i = 0; i < count; ++i) weights[i] = weight_at(i);
  if (!has_table(law) || law == "categorical") return weight_table{weights};
  std::vector<double> edges(law == "piecewise-linear" ? count : count + 1);
  for (std::size_t i = 0; i < edges.size(); ++i) edges[i] = edge_at(i);
  return {edges, weights};
}

inline std::string describe(const answer& known) {
  std::string text = std::string{known.engine} + ' ' + known.law + ' ' + known.type;
  for (const double number : known.parameters.items) text += ' ' + std::to_string(number);
  return "the known answer for " + text + " (released values may never change)";
}

}  // namespace gridrand::known
