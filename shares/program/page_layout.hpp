// Where things are on a printed page, in millimetres from its top left. Pages that are already
// printed are read by these numbers, so none may change.
#pragma once

#include <array>

namespace gridrand::cli::layout {

struct box {
  double left;
  double top;
  double width;
  double height;

  [[nodiscard]] constexpr double right() const { return left + width; }
  [[nodiscard]] constexpr double bottom() const { return top + height; }
};

/// The share is centred in it.
inline constexpr box frame{15, 23, 180, 216};

/// A cross is centred on each corner.
inline constexpr box crosses{15, 16, 180, 230};

/// The triangle is the top left half of it. No turn or flip of the sheet takes that to itself.
inline constexpr box triangle{23, 13, 9, 6};

/// Two copies of the code, so that one blot does not lose it.
inline constexpr int code_columns = 48;
inline constexpr int code_rows = 16;
inline constexpr std::array<box, 2> codes{{{70, 10.4, 33.6, 11.2}, {140, 10.4, 33.6, 11.2}}};

/// Each share's label has a place of its own, so a stack shows which are in it.
constexpr box label(int number) {
  const int column = (number - 1) % 2;
  const int row = (number - 1) / 2;
  return {25.0 + 85 * column, 251 + 4.4 * row, 75, 4.4};
}

}  // namespace gridrand::cli::layout
