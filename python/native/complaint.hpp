// What a law says of its parameters, as data: Python has other names for them.
#pragma once

#include <catalogue/catalogue.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace gridrand::python {

/// It reaches Python as BadParameter(text, parameters, element).
struct complaint : std::exception {
  /// `message` calls the parameters by the names that `law` lists.
  complaint(const catalogue::entry& law, std::string_view message, u64 bad_element = 0);

  std::string text;                     // with {0} for the law's first parameter, and so on
  std::vector<std::size_t> parameters;  // those that the text names
  u64 element;
};

}  // namespace gridrand::python
