#pragma once

#include <nanobind/nanobind.h>

#include <memory>

#include "distributions/sources.hpp"

namespace gridrand::python {

/// Returns action(a Python object with these sources). Afterwards that has none, wherever it is.
template <class Source, class Action>
auto lend(Source* first, std::size_t count, const Action& action) {
  const nanobind::object lent = nanobind::cast(lent_sources{});
  const auto forget = [](lent_sources* sources) { sources->rows = {}; };
  const std::unique_ptr<lent_sources, decltype(forget)> loan{nanobind::inst_ptr<lent_sources>(lent),
                                                             forget};
  loan->rows.reserve(count);
  for (std::size_t i = 0; i < count; ++i) loan->rows.emplace_back(first + i);
  return action(lent);
}

}  // namespace gridrand::python
