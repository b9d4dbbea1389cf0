// The cases of the conformance suite: a law, its parameters, and what Boost.Math says of it.
#pragma once

#include <string>
#include <vector>

#include "support/subjects.hpp"

namespace test {

struct reference {
  std::function<long double(long double)> cdf;  // called from `least` to `most` only
  double least;
  double most;
};

struct law_case {
  std::string law;
  gr::known::parameter_list parameters;
  reference exact;
  /// A type to judge it in, or "reals" for f64 and f32.
  std::string types = "reals";

  [[nodiscard]] std::vector<recipe> recipes(const std::string& engine = gr::philox::name) const;
};

const std::vector<law_case>& law_cases();

/// The names of the library's laws, spelled as GoogleTest needs.
std::vector<std::string> law_labels();
std::vector<law_case> cases_labelled(const std::string& label);

/// Pearson's test on `count` values. `bend`, if given, changes each batch of them first.
double goodness_of_fit(const recipe& what, const reference& exact, std::size_t count,
                       const std::function<void(std::vector<double>&)>& bend = {});

}  // namespace test

#define FOR_EACH_LAW(suite)                                                   \
  INSTANTIATE_TEST_SUITE_P(law, suite, testing::ValuesIn(test::law_labels()), \
                           [](const auto& each) { return each.param; })
