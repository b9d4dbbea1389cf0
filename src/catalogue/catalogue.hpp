// The library's lists of engines and distributions with their types erased, for programs that
// choose one by name at run time: the command line, Python, the self-check and the tests.
#pragma once

#include <cstddef>
#include <functional>
#include <gridrand/distributions/categorical.hpp>
#include <gridrand/distributions/uniform.hpp>
#include <gridrand/fill/slice.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "any_generator.hpp"

namespace gridrand::catalogue {

using value = std::variant<double, float, i64, i32, u64, u32, u8, interval, table_view>;

struct parameter {
  std::string name;
  std::string help;
  value standard;  // its alternative is the parameter's type
};

/// A distribution with its parameters set.
struct bound_law {
  u64 words;          // of a value
  const char* fault;  // null, or which parameter is wrong
  std::function<void(const any_place&, any_generator&, void* out, std::size_t pitch, const slice&)>
      fill_slice;

  void fill(const any_place& place, any_generator& rng, void* out, std::size_t count) const {
    fill_slice(place, rng, out, count, {{0, 1, 1}, {0, count, count}});
  }
};

/// One distribution in one type.
struct entry {
  std::string name;
  std::string summary;
  std::string type;
  std::size_t bytes;  // of a value
  std::vector<parameter> parameters;
  /// Takes a value of the right type for each parameter, in order.
  bound_law (*bind)(const std::vector<value>&);
};

/// In the order of detail::all_distributions.
const std::vector<entry>& entries();

/// Throws std::out_of_range if there is none.
const entry& find(std::string_view name, std::string_view type);

}  // namespace gridrand::catalogue
