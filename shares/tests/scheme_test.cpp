// The basis matrices, by brute force.
#include <map>

#include "support.hpp"

namespace test {
namespace {

struct optimum {
  int k, n, numerator, denominator, columns, clear_white, clear_black;
};

// The optima of Hofmeister, Krause and Simon's linear program, from an exact simplex solver.
constexpr optimum optima[] = {
    {2, 2, 1, 2, 2, 1, 0},      {2, 3, 1, 3, 3, 1, 0},     {2, 4, 1, 3, 6, 3, 1},
    {2, 5, 3, 10, 10, 4, 1},    {2, 6, 3, 10, 20, 10, 4},  {2, 7, 2, 7, 35, 15, 5},
    {2, 8, 2, 7, 70, 35, 15},   {3, 3, 1, 4, 4, 1, 0},     {3, 4, 1, 6, 6, 2, 1},
    {3, 5, 1, 8, 8, 3, 2},      {3, 6, 1, 10, 10, 4, 3},   {3, 7, 1, 10, 30, 9, 6},
    {3, 8, 2, 21, 42, 14, 10},  {4, 4, 1, 8, 8, 1, 0},     {4, 5, 1, 15, 15, 2, 1},
    {4, 6, 1, 18, 36, 8, 6},    {4, 7, 3, 70, 70, 15, 12}, {4, 8, 3, 80, 160, 46, 40},
    {5, 5, 1, 16, 16, 1, 0},    {5, 6, 1, 30, 30, 3, 2},   {5, 7, 1, 48, 48, 7, 6},
    {5, 8, 1, 56, 112, 17, 15}, {6, 6, 1, 32, 32, 1, 0},   {6, 7, 1, 70, 70, 3, 2},
    {6, 8, 1, 99, 198, 18, 16}, {7, 7, 1, 64, 64, 1, 0},   {7, 8, 1, 140, 140, 4, 3},
    {8, 8, 1, 128, 128, 1, 0}};

// All that the holders of `set` can know of a shuffled matrix: how often each column occurs.
std::map<unsigned, int> seen_by(const std::vector<u8>& columns, unsigned set) {
  std::map<unsigned, int> counts;
  for (const u8 column : columns) ++counts[column & set];
  return counts;
}

TEST(schemes, too_few_shares_see_the_same_under_black_and_white) {
  for (const scheme& method : every_scheme()) {
    for (unsigned covers = 0; covers < 4; ++covers) {
      for (const unsigned set : subsets(method.shares(), method.threshold() - 1)) {
        EXPECT_EQ(seen_by(method.columns(false, covers), set),
                  seen_by(method.columns(true, covers), set))
            << label(method);
      }
    }
  }
}

TEST(schemes, every_set_of_k_has_the_optimal_contrast) {
  for (const optimum& row : optima) {
    const scheme method = scheme::same_size(row.k, row.n);
    SCOPED_TRACE(label(method));
    EXPECT_EQ(method.contrast().numerator, row.numerator);
    EXPECT_EQ(method.contrast().denominator, row.denominator);
    EXPECT_EQ(method.columns(false).size(), row.columns);
    for (const unsigned set : subsets(row.n, row.k)) {
      EXPECT_EQ(seen_by(method.columns(false), set)[0], row.clear_white);
      EXPECT_EQ(seen_by(method.columns(true), set)[0], row.clear_black);
    }
  }
}

TEST(schemes, blocks_are_padded_with_ink_to_the_least_square) {
  for (const optimum& row : optima) {
    const scheme method = scheme::blocks(row.k, row.n);
    SCOPED_TRACE(label(method));
    const int copies = row.n == 2 ? 2 : 1;
    const int side = static_cast<int>(std::ceil(std::sqrt(row.columns)));
    EXPECT_EQ(method.side(), side);
    EXPECT_EQ(method.columns(true).size(), side * side);
    EXPECT_DOUBLE_EQ(method.contrast().value(),
                     1.0 * copies * (row.clear_white - row.clear_black) / (side * side));
    for (const unsigned set : subsets(row.n, row.k)) {
      EXPECT_EQ(seen_by(method.columns(false), set)[0], copies * row.clear_white);
      EXPECT_EQ(seen_by(method.columns(true), set)[0], copies * row.clear_black);
    }
  }
}

TEST(schemes, more_than_k_shares_still_show_the_secret) {
  for (const scheme& method : every_scheme()) {
    for (int count = method.threshold(); count <= method.shares(); ++count) {
      const unsigned set = (1U << count) - 1;
      EXPECT_GT(seen_by(method.columns(false), set)[0], seen_by(method.columns(true), set)[0])
          << label(method) << count;
    }
  }
}

TEST(schemes, a_share_shows_its_cover_and_the_stack_shows_neither) {
  const scheme method = scheme::with_covers();
  for (unsigned covers = 0; covers < 4; ++covers) {
    for (const bool black : {false, true}) {
      const std::vector<u8>& columns = method.columns(black, covers);
      EXPECT_EQ(seen_by(columns, 1)[0], (covers & 1) != 0 ? 1 : 2);
      EXPECT_EQ(seen_by(columns, 2)[0], (covers & 2) != 0 ? 1 : 2);
      EXPECT_EQ(seen_by(columns, 3)[0], black ? 0 : 1);
    }
  }
  EXPECT_EQ(method.contrast().value(), 0.25);
}

TEST(schemes, impossible_ones_are_refused) {
  for (const auto& [k, n] : {std::pair{1, 3}, {3, 2}, {2, 9}, {0, 0}, {-2, 4}}) {
    EXPECT_THROW(scheme::blocks(k, n), std::invalid_argument);
    EXPECT_THROW(scheme::same_size(k, n), std::invalid_argument);
  }
}

}  // namespace
}  // namespace test
