#include "laws.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <gridrand/fill/portable.hpp>
#include <gridrand/fill/shuffle.hpp>
#include <memory>

#include "errors.hpp"
#include "in_quotes.hpp"
#include "numbers.hpp"
#include "rows.hpp"
#include "sobol.hpp"
#include "weights.hpp"

namespace gridrand::cli {
namespace {

using catalogue::any_generator;
using catalogue::any_place;

catalogue::bound_law bind_checked(const catalogue::entry& listed,
                                  const std::vector<catalogue::value>& values) {
  catalogue::bound_law bound = listed.bind(values);
  if (bound.fault != nullptr) throw usage_error{bound.fault};
  return bound;
}

prepared_law prepare_plain(const catalogue::entry& listed, const arguments& given) {
  const catalogue::bound_law bound = bind_checked(listed, read_parameters(listed, given));
  return {bound.words, std::nullopt,
          [bound](const any_place& place, any_generator rng, u64 /*first*/, void* out,
                  std::size_t count) { bound.fill(place, rng, out, count); }};
}

weights_read read_weights(const arguments& given) {
  if (given.count("--weights") + given.count("--weights-file") != 1) {
    throw usage_error{"give either --weights or --weights-file"};
  }
  std::optional<bool> has_header;
  if (const auto header = given.find("--header"); header != given.end()) {
    if (given.count("--weights") > 0) throw usage_error{"--header is for --weights-file"};
    if (header->second != "yes" && header->second != "no") {
      throw usage_error{
          fmt::format("--header must be yes or no, not {}", in_quotes(header->second))};
    }
    has_header = header->second == "yes";
  }
  if (given.count("--weights") > 0) return {parse_weights(given.at("--weights")), ""};
  return read_weights_file(given.at("--weights-file"), has_header);
}

bool has_edges(const catalogue::entry& listed) {
  return listed.name != categorical<>::name;
}

weight_table table_of(const catalogue::entry& listed, const arguments& given,
                      const std::vector<double>& weights) {
  if (!has_edges(listed)) return weight_table{weights};
  if (given.count("--edges") == 0) throw usage_error{listed.name + " needs --edges"};
  try {
    std::vector<double> edges;
    for (const std::string& item : items_of_list("--edges", given.at("--edges"))) {
      edges.push_back(parse_real<double>("--edges", item));
    }
    return {edges, weights};
  } catch (const std::invalid_argument& refusal) {
    throw usage_error{refusal.what()};
  }
}

prepared_law prepare_with_table(const catalogue::entry& listed, const arguments& given) {
  const weights_read found = read_weights(given);
  const auto table = std::make_shared<weight_table>(table_of(listed, given, found.weights));
  // Made only for a GPU, since it starts CUDA. One thread at a time makes those calls.
  const auto copy = std::make_shared<std::optional<portable<weight_table>>>();
  return {bind_checked(listed, {*table}).words, std::nullopt,
          [&listed, table, copy](const any_place& place, any_generator rng, u64 /*first*/,
                                 void* out, std::size_t count) {
            table_view view = *table;
            if (std::holds_alternative<on_cuda>(place)) {
              view = copy->has_value() ? **copy : copy->emplace(*table);
            }
            listed.bind({view}).fill(place, rng, out, count);
          },
          std::nullopt, found.remark};
}

permutation order_from(any_generator& any, u64 size) {
  return std::visit([size](auto& rng) { return permutation{rng, size}; }, any);
}

template <class T>
prepared_law prepare_permutation(const arguments& given) {
  if (given.empty()) throw usage_error{"permutation needs --size"};
  const u64 size = parse_whole("--size", given.at("--size"));
  if (size > 0 && size - 1 > detail::largest<T>) {
    throw usage_error{"--size is too large for the type, which must hold size - 1"};
  }
  return {
      0, size,
      [size](const any_place& place, any_generator any, u64 first, void* out, std::size_t count) {
        const permutation order = order_from(any, size);
        std::visit(
            [&](auto where) { fill_permutation(where, order, static_cast<T*>(out), count, first); },
            place);
      }};
}

law describe(const catalogue::entry& listed) {
  law made{listed.name, listed.summary, value_type::named(listed.type), {}, {}};
  if (!listed.parameters.empty() &&
      std::holds_alternative<table_view>(listed.parameters[0].standard)) {
    made.parameters = {
        {"--weights", listed.parameters[0].help, ""},
        {"--weights-file", "A text file with the weights in a column or a row", ""},
        {"--header", "yes or no: whether its first line is one; absent: by its looks", ""}};
    if (has_edges(listed)) made.parameters.push_back({"--edges", "X,X,... in rising order", ""});
    made.prepare = [&listed](const arguments& given) { return prepare_with_table(listed, given); };
  } else {
    made.parameters = describe_parameters(listed);
    made.prepare = [&listed](const arguments& given) { return prepare_plain(listed, given); };
  }
  return made;
}

template <class T>
law describe_permutation() {
  return {"permutation",
          "0 to size - 1 in random order",
          value_type::named(detail::type_name<T>()),
          {{"--size", "How many; --count takes only the first entries", ""}},
          prepare_permutation<T>};
}

}  // namespace

const std::vector<law>& all_laws() {
  static const std::vector<law> laws = [] {
    std::vector<law> made;
    for (const catalogue::entry& listed : catalogue::entries()) made.push_back(describe(listed));
    detail::integer_types::for_each(
        [&](auto tag) { made.push_back(describe_permutation<typename decltype(tag)::type>()); });
    for (const law& each : describe_row_laws()) made.push_back(each);
    for (const law& each : describe_sobol()) made.push_back(each);
    return made;
  }();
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
    throw usage_error{fmt::format("the distribution must be one of {}, not {}",
                                  fmt::join(names, ", "), in_quotes(name))};
  }
  throw usage_error{fmt::format("--type of {} must be one of {}, not {}", name,
                                fmt::join(types, ", "), in_quotes(type))};
}

}  // namespace gridrand::cli
