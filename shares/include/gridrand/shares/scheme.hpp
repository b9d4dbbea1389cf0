// How a pixel is dealt among shares. A scheme has a basis matrix for white and one for black, with
// a row for each share: Naor and Shamir, "Visual cryptography" (1994).
#pragma once

#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::shares {

inline constexpr int most_shares = 8;

/// In lowest terms.
struct fraction {
  int numerator;
  int denominator;

  [[nodiscard]] double value() const { return static_cast<double>(numerator) / denominator; }
};

enum class scheme_kind { blocks, same_size, covers };

/// Any `threshold` of `shares` show the secret, and fewer are independent of it. The makers throw
/// std::invalid_argument unless 2 <= threshold <= shares <= 8.
class scheme {
 public:
  /// A pixel becomes a square block: the columns of greatest contrast, padded with ink and
  /// shuffled. For (2, 2) each column stands twice, so there is no padding.
  static scheme blocks(int threshold = 2, int shares = 2);

  /// A pixel becomes one column, chosen at random: Ito, Kuwakado and Tanaka, "Image size invariant
  /// visual cryptography" (1999). The stack is grainier, and forgives misalignment.
  static scheme same_size(int threshold = 2, int shares = 2);

  /// Two shares of 2x2 blocks, each of which shows a cover picture: Ateniese, Blundo, De Santis and
  /// Stinson, "Extended capabilities for visual cryptography" (2001).
  static scheme with_covers();

  [[nodiscard]] scheme_kind kind() const { return kind_; }
  [[nodiscard]] int threshold() const { return threshold_; }
  [[nodiscard]] int shares() const { return shares_; }

  /// Subpixels along one side of a pixel.
  [[nodiscard]] int side() const { return side_; }

  /// How much more of a white pixel than of a black one is clear, under `threshold` shares.
  [[nodiscard]] fraction contrast() const;

  /// A basis matrix, padding included. Bit i of a column is set where share i has ink. Bit i of
  /// `covers` is set where share i's cover is black; only with_covers() reads it.
  [[nodiscard]] const std::vector<u8>& columns(bool black, unsigned covers = 0) const {
    return matrices_[(2 * covers + (black ? 1 : 0)) % matrices_.size()];
  }

  friend bool operator==(const scheme& a, const scheme& b) {
    return a.kind_ == b.kind_ && a.threshold_ == b.threshold_ && a.shares_ == b.shares_;
  }
  friend bool operator!=(const scheme& a, const scheme& b) { return !(a == b); }

 private:
  scheme(scheme_kind kind, int threshold, int shares)
      : kind_{kind}, threshold_{threshold}, shares_{shares} {}

  scheme_kind kind_;
  int threshold_;
  int shares_;
  int side_ = 1;
  std::vector<std::vector<u8>> matrices_;
};

}  // namespace gridrand::shares
