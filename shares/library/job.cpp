#include "job.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace gridrand::shares::detail {
namespace {

std::string size_text(std::size_t width, std::size_t height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

void require_size(const std::string& name, const_view picture, std::size_t width,
                  std::size_t height) {
  if (picture.width != width || picture.height != height) {
    throw std::invalid_argument{name + " must be " + size_text(width, height) + ", not " +
                                size_text(picture.width, picture.height)};
  }
  if (picture.stride < width) throw std::invalid_argument{name + " has a stride below its width"};
  if (picture.pixels == nullptr && width != 0 && height != 0) {
    throw std::invalid_argument{name + " has a null pointer"};
  }
}

// Row by row, so that shares may lie side by side in one wider picture.
bool overlap(const_view a, const_view b) {
  const auto start = [](const_view picture, std::size_t y) {
    return reinterpret_cast<std::uintptr_t>(picture.row(y));
  };
  const auto ends_before = [&](const_view first, std::size_t y, std::uintptr_t address) {
    return start(first, y) + first.width <= address;
  };
  if (a.width == 0 || a.height == 0 || b.width == 0 || b.height == 0 ||
      ends_before(a, a.height - 1, start(b, 0)) || ends_before(b, b.height - 1, start(a, 0))) {
    return false;
  }
  for (std::size_t i = 0, j = 0; i < a.height && j < b.height;) {
    if (ends_before(a, i, start(b, j))) {
      ++i;
    } else if (ends_before(b, j, start(a, i))) {
      ++j;
    } else {
      return true;
    }
  }
  return false;
}

void check(const scheme& method, const pictures& input, const std::vector<view>& shares) {
  const std::size_t width = input.secret.width;
  const std::size_t height = input.secret.height;
  if (std::max(width, height) > INT32_MAX) {
    throw std::invalid_argument{"the secret's width and height must be below 2^31"};
  }
  require_size("the secret", input.secret, width, height);
  for (const const_view& cover : {input.first_cover, input.second_cover}) {
    if (method.kind() == scheme_kind::covers) {
      require_size("a cover", cover, width, height);
    } else if (cover.pixels != nullptr) {
      throw std::invalid_argument{"only scheme::with_covers() takes covers"};
    }
  }
  if (shares.size() != static_cast<std::size_t>(method.shares())) {
    throw std::invalid_argument{"the scheme makes " + std::to_string(method.shares()) +
                                " shares, not " + std::to_string(shares.size())};
  }
  for (auto share = shares.begin(); share != shares.end(); ++share) {
    require_size("a share", *share, width * method.side(), height * method.side());
    const auto meets = [&](const_view other) { return overlap(*share, other); };
    if (meets(input.secret) || meets(input.first_cover) || meets(input.second_cover) ||
        std::any_of(shares.begin(), share, meets)) {
      throw std::invalid_argument{"a share overlaps another picture in memory"};
    }
  }
}

dealing dealing_of(const scheme& method) {
  if (method.kind() == scheme_kind::same_size) return dealing::column;
  const bool basic = method.kind() == scheme_kind::blocks && method.shares() == 2;
  return basic ? dealing::pairs : dealing::shuffle;
}

}  // namespace

job make_job(const secret_key& key, const scheme& method, const pictures& input,
             const std::vector<view>& shares, u64 first_row) {
  check(method, input, shares);
  job made{key,
           first_row,
           dealing_of(method),
           input.secret,
           {{input.first_cover, input.second_cover}},
           {},
           static_cast<u32>(method.shares()),
           static_cast<u32>(method.side()),
           static_cast<u32>(method.columns(false).size()),
           {}};
  std::copy(shares.begin(), shares.end(), made.shares.items);
  u8* next = made.matrices.items;
  for (unsigned matrix = 0; matrix < (method.kind() == scheme_kind::covers ? 8 : 2); ++matrix) {
    const std::vector<u8>& columns = method.columns(matrix % 2 != 0, matrix / 2);
    next = std::copy(columns.begin(), columns.end(), next);
  }
  return made;
}

}  // namespace gridrand::shares::detail
