#include "sobol.hpp"

#include <fmt/format.h>

#include <gridrand/fill/sobol.hpp>
#include <memory>

#include "errors.hpp"
#include "in_quotes.hpp"
#include "numbers.hpp"

namespace gridrand::cli {
namespace {

std::string given_or(const arguments& given, const std::string& flag, const char* standard) {
  return given.count(flag) != 0 ? given.at(flag) : standard;
}

template <class Law>
prepared_law prepare_sobol(const arguments& given) {
  const u64 dimensions = parse_whole("--dimensions", given_or(given, "--dimensions", "1"));
  if (dimensions == 0 || dimensions > sobol_table::most_dimensions) {
    throw usage_error{
        fmt::format("--dimensions must be from 1 to {}", sobol_table::most_dimensions)};
  }
  const std::string scramble = given_or(given, "--scramble", "owen");
  if (scramble != "owen" && scramble != "none") {
    throw usage_error{fmt::format("--scramble must be owen or none, not {}", in_quotes(scramble))};
  }
  const bool scrambled = scramble == "owen";
  const auto table = std::make_shared<sobol_table>(dimensions);
  // Made only for a GPU, since it starts CUDA. One thread makes all those calls.
  const auto copy = std::make_shared<std::optional<portable<sobol_table>>>();

  prepared_law made;
  made.row_width = dimensions;
  made.points = {detail::largest<typename Law::input_type>, scrambled};
  made.fill = [=](const catalogue::any_place& place, catalogue::any_generator any, u64 first,
                  void* out, std::size_t count) {
    sobol_view view = *table;
    if (std::holds_alternative<on_cuda>(place)) {
      view = copy->has_value() ? **copy : copy->emplace(*table);
    }
    const auto& rng = std::get<generator<philox>>(any);
    const sobol points =
        scrambled ? sobol{view, rng.seed(), sequence{rng.sequence()}} : sobol{view};
    auto* values = static_cast<typename Law::result_type*>(out);
    std::visit([&](auto where) { fill_sobol(where, points, Law{}, values, count, first); }, place);
  };
  return made;
}

template <class... Laws>
std::vector<law> describe_points() {
  return {{"sobol",
           "Quasi-random points, a row each",
           value_type::named(detail::type_name<typename Laws::result_type>()),
           {{"--dimensions", "Values in a row, up to 21201", "1"},
            {"--scramble", "owen, by --seed and --sequence; or none", "owen"}},
           prepare_sobol<Laws>}...};
}

}  // namespace

std::vector<law> describe_sobol() {
  return describe_points<uniform<double>, uniform<float>, bits<u32>, bits<u64>>();
}

}  // namespace gridrand::cli
