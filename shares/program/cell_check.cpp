#include "cell_check.hpp"

#include <algorithm>

namespace gridrand::cli {
namespace {

u64 crc_step(u64 crc, bool bit) {
  return crc << 1 ^ ((crc >> 63 != 0) != bit ? 0x42F0E1EBA9EA3693 : 0);
}

struct flips {
  u64 effect;  // on the check
  u64 chosen;  // a bit for each suspect
};

// A CRC is linear, so this is Gaussian elimination over GF(2).
flips reduced(flips row, const std::vector<flips>& basis) {
  for (const flips& pivot : basis) {
    if ((row.effect ^ pivot.effect) >= row.effect) continue;
    row = {row.effect ^ pivot.effect, row.chosen ^ pivot.chosen};
  }
  return row;
}

}  // namespace

u64 check_of(const bitmap& ink) {
  u64 crc = 0;
  for (const u8 cell : ink.pixels()) crc = crc_step(crc, cell != 0);
  return crc;
}

bool mend(bitmap& ink, u64 check, const std::vector<std::size_t>& suspects) {
  std::vector<u64> effects(ink.pixels().size());
  u64 effect = crc_step(0, true);
  for (auto cell = effects.rbegin(); cell != effects.rend(); ++cell) {
    *cell = effect;
    effect = crc_step(effect, false);
  }
  std::vector<flips> basis;
  for (std::size_t i = 0; i < std::min(suspects.size(), most_suspects); ++i) {
    basis.push_back(reduced({effects[suspects[i]], u64{1} << i}, basis));
  }
  const flips left = reduced({check ^ check_of(ink), 0}, basis);
  if (left.effect != 0) return false;
  for (std::size_t i = 0; i < basis.size(); ++i) {
    ink(suspects[i] % ink.width(), suspects[i] / ink.width()) ^= left.chosen >> i & 1;
  }
  return true;
}

}  // namespace gridrand::cli
