#include <algorithm>
#include <array>
#include <bitset>

#include <gridrand/shares/stack.hpp>

#include "basis.hpp"

namespace gridrand::shares {
namespace {

// Indexed by a count of subpixels or of shares.
using count_set = std::bitset<256>;

void require_one_size(const std::vector<const_view>& shares) {
  if (shares.empty()) throw std::invalid_argument{"there are no shares"};
  for (const const_view& share : shares) {
    if (share.width != shares[0].width || share.height != shares[0].height) {
      throw std::invalid_argument{"the shares differ in size"};
    }
  }
}

void lay_on(u8* seen, const u8* share, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) seen[i] |= share[i] != 0 ? 1 : 0;
}

std::string place_text(std::size_t x, std::size_t y) {
  return "(" + std::to_string(x) + ", " + std::to_string(y) + ")";
}

// The number of clear subpixels in each block of a band that is one block high.
std::vector<u8> clear_counts(const_view band) {
  const std::size_t side = band.height;
  std::vector<u8> counts(band.width / side);
  for (std::size_t y = 0; y < side; ++y) {
    const u8* cell = band.row(y);
    for (u8& count : counts) {
      for (std::size_t i = 0; i < side; ++i) count += *cell++ == 0 ? 1 : 0;
    }
  }
  return counts;
}

// Every set of shares of one size gives the same counts, so it matters not which these are.
count_set possible_counts(const scheme& method, bool black, int stacked) {
  count_set counts;
  for (unsigned covers = 0; covers < 4; ++covers) {
    counts.set(detail::clear_columns(method.columns(black, covers), detail::first_shares(stacked)));
  }
  return counts;
}

bitmap recover_blocks(const scheme& method, const std::vector<const_view>& shares) {
  const std::size_t side = method.side();
  if (shares[0].width % side != 0 || shares[0].height % side != 0) {
    throw damaged_share{0, "a share's size is not a whole number of blocks"};
  }
  const auto stacked = static_cast<int>(shares.size());
  const count_set alone = possible_counts(method, false, 1);
  const count_set white = possible_counts(method, false, stacked);
  const count_set black = possible_counts(method, true, stacked);

  bitmap secret{shares[0].width / side, shares[0].height / side};
  std::vector<const_view> bands(shares.size());
  for (std::size_t y = 0; y < secret.height(); ++y) {
    for (std::size_t i = 0; i < shares.size(); ++i) {
      bands[i] = shares[i].rows(y * side, side);
      const std::vector<u8> counts = clear_counts(bands[i]);
      const auto wrong =
          std::find_if(counts.begin(), counts.end(), [&](u8 n) { return !alone[n]; });
      if (wrong == counts.end()) continue;
      throw damaged_share{i, "the block at " +
                                 place_text((wrong - counts.begin()) * side, y * side) +
                                 " has the wrong amount of ink"};
    }
    const std::vector<u8> counts = clear_counts(stack(bands));
    for (std::size_t x = 0; x < secret.width(); ++x) {
      if (white[counts[x]] == black[counts[x]]) {
        throw std::invalid_argument{"the shares do not belong together: the block at " +
                                    place_text(x * side, y * side) + " is neither white nor black"};
      }
      secret(x, y) = black[counts[x]] ? 1 : 0;
    }
  }
  return secret;
}

// White's columns and black's never have the same weight.
bitmap recover_columns(const scheme& method, const std::vector<const_view>& shares) {
  std::array<count_set, 2> weights;
  for (const bool black : {false, true}) {
    for (const u8 column : method.columns(black))
      weights[black ? 1 : 0].set(__builtin_popcount(column));
  }
  bitmap secret{shares[0].width, shares[0].height};
  for (std::size_t y = 0; y < secret.height(); ++y) {
    for (std::size_t x = 0; x < secret.width(); ++x) {
      std::size_t weight = 0;
      for (const const_view& share : shares) weight += share.row(y)[x] != 0 ? 1 : 0;
      if (weights[0][weight] == weights[1][weight]) {
        throw std::invalid_argument{"the shares do not belong together: the pixel at " +
                                    place_text(x, y) + " is neither white nor black"};
      }
      secret(x, y) = weights[1][weight] ? 1 : 0;
    }
  }
  return secret;
}

}  // namespace

bitmap stack(const std::vector<const_view>& shares) {
  require_one_size(shares);
  bitmap seen{shares[0].width, shares[0].height};
  const view rows = seen;
  for (std::size_t y = 0; y < rows.height; ++y) {
    for (const const_view& share : shares) lay_on(rows.row(y), share.row(y), rows.width);
  }
  return seen;
}

int needed_to_recover(const scheme& method) {
  return method.kind() == scheme_kind::same_size ? method.shares() : method.threshold();
}

bitmap recover(const scheme& method, const std::vector<const_view>& shares) {
  require_one_size(shares);
  const std::string given = ", not " + std::to_string(shares.size());
  if (shares.size() < static_cast<std::size_t>(needed_to_recover(method))) {
    throw std::invalid_argument{"recovery needs " + std::to_string(needed_to_recover(method)) +
                                " shares" + given};
  }
  if (shares.size() > static_cast<std::size_t>(method.shares())) {
    throw std::invalid_argument{"the scheme has " + std::to_string(method.shares()) + " shares" +
                                given};
  }
  return method.kind() == scheme_kind::same_size ? recover_columns(method, shares)
                                                 : recover_blocks(method, shares);
}

}  // namespace gridrand::shares
