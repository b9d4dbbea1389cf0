#include "nvidia_layout.hpp"

#include <cstdint>

namespace gridrand::compat {

// Vose, "A linear algorithm for generating random numbers with a given distribution" (1991).
alias_columns::alias_columns(const std::vector<unsigned>& limits) {
  while (length < limits.size()) length *= 2;
  const std::int64_t room = (std::int64_t{1} << 32) / length;
  std::vector<std::int64_t> words(length);
  std::vector<unsigned> short_of_room;
  std::vector<unsigned> beyond_room;
  for (unsigned j = 0; j < length; ++j) {
    if (j < limits.size()) words[j] = limits[j] - (j == 0 ? -1 : std::int64_t{limits[j - 1]});
    (words[j] < room ? short_of_room : beyond_room).push_back(j);
    aliases.push_back(j);
  }
  while (!short_of_room.empty()) {
    const unsigned taker = short_of_room.back();
    const unsigned giver = aliases[taker] = beyond_room.back();
    short_of_room.pop_back();
    words[giver] -= room - words[taker];
    if (words[giver] >= room) continue;
    beyond_room.pop_back();
    short_of_room.push_back(giver);
  }
  for (unsigned j = 0; j < length; ++j) {
    bounds.push_back(static_cast<double>(j * room + words[j]) * 0x1p-32);
  }
  // A uniform of 32 bits is 1 in place of 0.
  bounds.push_back(0);
  aliases.push_back(words[0] > 0 ? 0 : aliases[0]);
}

}  // namespace gridrand::compat
