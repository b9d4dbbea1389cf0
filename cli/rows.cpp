#include "rows.hpp"

#include <fmt/format.h>

#include <array>
#include <catalogue/rows.hpp>
#include <gridrand/fill/covariance.hpp>
#include <memory>

#include "errors.hpp"
#include "numbers.hpp"
#include "table.hpp"
#include "weights.hpp"

namespace gridrand::cli {
namespace {

using catalogue::row_kind;

template <class T>
std::vector<T> parse_list(const std::string& flag, const std::string& text) {
  std::vector<T> numbers;
  for (const std::string& item : items_of_list(flag, text)) {
    if constexpr (std::is_floating_point_v<T>) {
      numbers.push_back(parse_real<T>(flag, item));
    } else {
      numbers.push_back(parse_whole(flag, item));
    }
  }
  return numbers;
}

/// A row law's parameters, and their copies on the GPU once it has been asked for.
class row_inputs {
 public:
  row_inputs(const catalogue::row_entry& listed, const arguments& given) {
    const auto text = [&](const std::string& flag) {
      if (given.count(flag) == 0) throw usage_error{listed.name + " needs " + flag};
      return given.at(flag);
    };
    if (listed.parameters.empty()) set_columns(parse_whole("--dimensions", text("--dimensions")));
    for (int i = 0; i < static_cast<int>(listed.parameters.size()); ++i) {
      const catalogue::row_parameter& each = listed.parameters[i];
      const std::string flag = "--" + each.name;
      if (each.kind == row_kind::total) {
        on_host_.items[i].total = parse_whole(flag, text(flag));
        continue;
      }
      if (each.kind == row_kind::factor) {
        bytes_.at(i) = factor_of(each.type, parse_list<double>(flag, text(flag)));
      } else if (each.type == "f32") {
        keep(i, parse_list<float>(flag, text(flag)));
      } else if (each.type == "f64") {
        keep(i, parse_list<double>(flag, text(flag)));
      } else {
        keep(i, parse_list<u64>(flag, text(flag)));
      }
      on_host_.items[i].values = bytes_.at(i).data();
    }
    if (const char* fault = listed.fault(on_host_, 1).message) throw usage_error{fault};
  }

  /// One thread at a time makes the calls for a GPU.
  catalogue::row_arguments in(const catalogue::any_place& place) {
    catalogue::row_arguments placed = on_host_;
    for (int i = 0; i < 2 && std::holds_alternative<on_cuda>(place); ++i) {
      if (bytes_.at(i).empty()) continue;
      if (!copies_.at(i))
        copies_.at(i) = detail::device_copy(bytes_.at(i).data(), bytes_.at(i).size());
      placed.items[i].values = copies_.at(i).get();
    }
    return placed;
  }

  [[nodiscard]] u64 columns() const { return static_cast<u64>(on_host_.columns); }

 private:
  void set_columns(u64 count) {
    if (count == 0 || count > table::chunk_values) {
      throw usage_error{fmt::format("a row must have from 1 to {} values", table::chunk_values)};
    }
    on_host_.columns = static_cast<int>(count);
  }

  template <class T>
  void keep(int place, const std::vector<T>& vector) {
    set_columns(vector.size());
    const auto* first = reinterpret_cast<const u8*>(vector.data());
    bytes_.at(place).assign(first, first + vector.size() * sizeof(T));
  }

  [[nodiscard]] std::vector<u8> factor_of(const std::string& type,
                                          const std::vector<double>& matrix) const {
    if (matrix.size() != columns() * columns()) {
      throw usage_error{fmt::format("--covariance must have {} numbers for {} means, not {}",
                                    columns() * columns(), columns(), matrix.size())};
    }
    try {
      return catalogue::factor_in(type, matrix.data(), on_host_.columns, covariance_tolerance);
    } catch (const std::invalid_argument& refusal) {
      throw usage_error{refusal.what()};
    }
  }

  catalogue::row_arguments on_host_;
  std::array<std::vector<u8>, 2> bytes_;
  std::array<detail::device_memory, 2> copies_;
};

prepared_law prepare_rows(const catalogue::row_entry& listed, const arguments& given) {
  const auto inputs = std::make_shared<row_inputs>(listed, given);
  prepared_law made;
  made.words = listed.words * inputs->columns();
  made.row_width = inputs->columns();
  made.fill = [&listed, inputs](const catalogue::any_place& place, catalogue::any_generator rng,
                                u64 /*first*/, void* out, std::size_t count) {
    listed.fill(place, rng, inputs->in(place), out, {{0, 1, 1}, {0, count, count}});
  };
  return made;
}

}  // namespace

std::vector<law> describe_row_laws() {
  std::vector<law> laws;
  for (const catalogue::row_entry& listed : catalogue::row_entries()) {
    law made{listed.name,
             listed.summary,
             value_type::named(listed.type),
             {},
             [&listed](const arguments& given) { return prepare_rows(listed, given); }};
    for (const catalogue::row_parameter& each : listed.parameters) {
      const char* form = each.kind == row_kind::total ? "" : ": X,X,...";
      made.parameters.push_back({"--" + each.name, each.help + form, ""});
    }
    if (made.parameters.empty()) made.parameters.push_back({"--dimensions", "Values in a row", ""});
    laws.push_back(made);
  }
  return laws;
}

}  // namespace gridrand::cli
