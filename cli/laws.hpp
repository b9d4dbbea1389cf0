// What `generate` can make: the library's catalogue, its row laws, permutations and Sobol points.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats.hpp"
#include "parameters.hpp"

namespace gridrand::cli {

/// What sets Sobol points apart: they take no words.
struct point_set {
  u64 last_index;
  bool uses_seed;
};

/// A law with its parameters set.
struct prepared_law {
  u64 words = 0;            // from one value's position to the next one's
  std::optional<u64> size;  // if a sequence gives only so many values
  /// Writes `count` values from index `first` on. The generator stands at `first * words`.
  std::function<void(const catalogue::any_place&, catalogue::any_generator, u64 first, void* out,
                     std::size_t count)>
      fill;
  std::optional<point_set> points = std::nullopt;
  // NOLINTNEXTLINE(readability-redundant-member-init): without it, GCC warns of a missing field
  std::string remark = {};  // a line for standard error, once the run is sure to start
  std::optional<u64> row_width = std::nullopt;  // if a value is a whole row
};

/// One law in one type.
struct law {
  std::string name;
  std::string summary;
  value_type type;
  std::vector<parameter> parameters;
  std::function<prepared_law(const arguments&)> prepare;  // throws usage_error for a bad one
};

const std::vector<law>& all_laws();

/// An empty `type` asks for the law's default. Throws usage_error, listing what there is.
const law& find_law(const std::string& name, const std::string& type);

}  // namespace gridrand::cli
