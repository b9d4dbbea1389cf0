#include "doubtful_pixels.hpp"

#include <algorithm>

namespace gridrand::cli {
namespace {

// A subpixel through all the sheets, with a bit for each. The matrices treat all shares alike, so
// the sheets may stand for the first ones.
struct seen_column {
  unsigned ink = 0;
  unsigned certain = 0;
};

// Whether each subpixel can have a column of the matrix to itself: a bipartite matching, by Kuhn's
// augmenting paths.
class column_matching {
 public:
  column_matching(const std::vector<seen_column>& seen, const std::vector<u8>& matrix)
      : seen_{seen}, matrix_{matrix}, holders_(matrix.size(), nobody) {}

  bool exists() {
    for (std::size_t cell = 0; cell < seen_.size(); ++cell) {
      tried_.assign(matrix_.size(), false);
      if (!place(cell)) return false;
    }
    return true;
  }

 private:
  static constexpr std::size_t nobody = SIZE_MAX;

  bool place(std::size_t cell) {  // NOLINT(misc-no-recursion): no deeper than a block has cells
    for (const bool displaces : {false, true}) {
      for (std::size_t i = 0; i < matrix_.size(); ++i) {
        if (((matrix_[i] ^ seen_[cell].ink) & seen_[cell].certain) != 0) continue;
        if (tried_[i] || displaces == (holders_[i] == nobody)) continue;
        tried_[i] = true;
        if (displaces && !place(holders_[i])) continue;
        holders_[i] = cell;
        return true;
      }
    }
    return false;
  }

  const std::vector<seen_column>& seen_;
  const std::vector<u8>& matrix_;
  std::vector<std::size_t> holders_;
  std::vector<bool> tried_;
};

bool could_be(bool black, const shares::scheme& method, const std::vector<seen_column>& seen) {
  const unsigned variants = method.kind() == shares::scheme_kind::covers ? 4 : 1;
  for (unsigned covers = 0; covers < variants; ++covers) {
    if (column_matching{seen, method.columns(black, covers)}.exists()) return true;
  }
  return false;
}

seen_column column_at(const std::vector<sheet>& sheets, std::size_t x, std::size_t y) {
  seen_column column;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    column.ink |= (sheets[i].ink(x, y) != 0 ? 1U : 0U) << i;
    column.certain |= (sheets[i].page && sheets[i].doubt(x, y) != 0 ? 0U : 1U) << i;
  }
  return column;
}

}  // namespace

recovery recover_despite_doubt(const shares::scheme& method, const std::vector<sheet>& sheets) {
  const std::size_t side = method.side();
  recovery found{bitmap{sheets[0].ink.width() / side, sheets[0].ink.height() / side}};
  std::vector<seen_column> seen(side * side);
  for (std::size_t y = 0; y < found.secret.height(); ++y) {
    for (std::size_t x = 0; x < found.secret.width(); ++x) {
      for (std::size_t i = 0; i < seen.size(); ++i) {
        seen[i] = column_at(sheets, x * side + i % side, y * side + i / side);
      }
      bool black = could_be(true, method, seen);
      if (black == could_be(false, method, seen)) {
        ++(black ? found.unsettled : found.impossible);
        for (seen_column& column : seen) column.certain = (1U << sheets.size()) - 1;
        black = could_be(true, method, seen);
      }
      found.secret(x, y) = black ? 1 : 0;
    }
  }
  return found;
}

}  // namespace gridrand::cli
