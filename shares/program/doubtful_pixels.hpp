// Recovering a secret from shares some of whose cells are in doubt.
#pragma once

#include <vector>

#include "sheet.hpp"

namespace gridrand::cli {

struct recovery {
  bitmap secret;
  std::size_t unsettled = 0;   // pixels that could be either colour
  std::size_t impossible = 0;  // pixels that can be neither
};

/// A pixel is settled if its certain cells fit the matrix of one colour only. The others are
/// guessed. The sheets have one size, in whole blocks.
recovery recover_despite_doubt(const shares::scheme& method, const std::vector<sheet>& sheets);

}  // namespace gridrand::cli
