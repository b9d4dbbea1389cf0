#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "frame.hpp"

namespace example {
namespace {

std::string json_fields(const mc::statistics& found) {
  return fmt::format(R"("mean": {}, "std_error": {}, "variance": {}, "low": {}, "high": {})",
                     found.mean, found.std_error, found.variance, found.low, found.high);
}

std::string json(const mc::result& found, const std::vector<output>& outputs) {
  std::vector<std::string> each;
  each.reserve(outputs.size());
  for (const output& one : outputs) {
    each.push_back(fmt::format(R"("{}": {{{}{}}})", one.name, json_fields(found[each.size()]),
                               one.exact ? fmt::format(R"(, "exact": {})", *one.exact) : ""));
  }
  return fmt::format("{{\"count\": {}, {}, \"outputs\": {{{}}}}}\n", found.count,
                     json_fields(found[0]), fmt::join(each, ", "));
}

std::string lines(const mc::result& found, const std::vector<output>& outputs) {
  std::string text = fmt::format("{:12} {}\n", "samples", found.count);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const std::optional<double>& exact = outputs[i].exact;
    text += fmt::format("{:12} {:.9g} +- {:.2g}  (95%: {:.9g} to {:.9g}){}{}\n", outputs[i].name,
                        found[i].mean, found[i].std_error, found[i].low, found[i].high,
                        exact ? fmt::format("  exact {:.9g}", *exact) : "",
                        found[i].reliable ? "" : "\n  not reliable: " + found[i].doubt);
  }
  return text;
}

}  // namespace

void run::print(const mc::result& found, const std::vector<output>& outputs) const {
  if (settings.team != nullptr && settings.team->rank() != 0) return;
  if (settings.on_progress) std::fputs("\r\x1b[K", stderr);
  if (settings.target_error > 0 && !found.met_target) {
    std::fputs("the samples ran out before the target error was met\n", stderr);
  }
  std::fputs((as_json ? json(found, outputs) : lines(found, outputs)).c_str(), stdout);
  if (std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot write standard output"};
  }
}

}  // namespace example
