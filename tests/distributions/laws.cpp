#include "laws.hpp"

#include <algorithm>
#include <cmath>

#include "support/statistics.hpp"

namespace test {
namespace {

std::string label_of(std::string law) {
  std::replace(law.begin(), law.end(), '-', '_');
  return law;
}

/// The greatest number that rounds to x.
long double rounding_limit(const std::string& type, double x) {
  const int digits = type == "f64" ? 53 : type == "f32" ? 24 : type == "f16" ? 11 : 8;
  const int least_exponent = type == "f16" ? -14 : -1022;
  const int exponent = std::max(std::ilogb(std::nextafter(x, HUGE_VAL)), least_exponent);
  return x + std::ldexp(1.0L, exponent - digits);
}

}  // namespace

std::vector<recipe> law_case::recipes(const std::string& engine) const {
  if (types != "reals") return {{law, types, parameters, engine}};
  return {{law, "f64", parameters, engine}, {law, "f32", parameters, engine}};
}

std::vector<std::string> law_labels() {
  std::vector<std::string> labels;
  for (const gr::catalogue::entry& each : gr::catalogue::entries()) {
    labels.push_back(label_of(each.name));
  }
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  return labels;
}

std::vector<law_case> cases_labelled(const std::string& label) {
  std::vector<law_case> found;
  std::copy_if(law_cases().begin(), law_cases().end(), std::back_inserter(found),
               [&](const law_case& each) { return label_of(each.law) == label; });
  EXPECT_FALSE(found.empty()) << label << " needs a line in law_cases.cpp";
  return found;
}

double goodness_of_fit(const recipe& what, const reference& exact, std::size_t count,
                       const std::function<void(std::vector<double>&)>& bend) {
  // Each case has a seed of its own, so that one unlucky sequence cannot fail them all.
  gr::known::digest seed;
  for (const char letter : what.name()) seed.add(letter);
  const auto sample = [&](u64 sequence, std::size_t size) {
    std::vector<double> values = what.numbers({seed.value(), sequence}, size);
    if (bend) bend(values);
    return values;
  };
  const bool is_whole = what.type.find('f') == std::string::npos;
  const auto cdf = [&](double x) {
    const long double limit = is_whole ? x : rounding_limit(what.type, x);
    return limit < exact.least   ? 0
           : limit >= exact.most ? 1
                                 : static_cast<double>(exact.cdf(limit));
  };
  cells judge{sample(0, std::min<std::size_t>(count / 10, 1000000)), cdf, is_whole,
              static_cast<double>(count)};
  constexpr std::size_t batch = 100000;
  for (u64 i = 0; i < count / batch; ++i) judge.add(sample(i + 1, batch));
  return judge.fit();
}

}  // namespace test
