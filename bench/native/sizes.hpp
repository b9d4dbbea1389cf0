// The sizes at which fills are checked for cliffs: 10^3, 3 * 10^3, 10^4 and so on to 10^9 values.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace bench {

inline std::vector<std::size_t> swept_sizes() {
  std::vector<std::size_t> sizes{1000};
  while (sizes.back() < 1000000000)
    sizes.insert(sizes.end(), {3 * sizes.back(), 10 * sizes.back()});
  return sizes;
}

/// ../sizes.py reads these keys.
inline std::string size_key(std::size_t size, const std::string& column) {
  return "size " + std::to_string(size) + ' ' + column;
}

}  // namespace bench
