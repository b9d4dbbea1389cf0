// The filters of sample_logits on each back end, against a sort. tests/python/test_logit_filters.py
// holds them to the specification.
#include <cmath>
#include <numeric>

#include <fill/logit_order.hpp>
#include "support/back_ends.hpp"

namespace test {
namespace {

constexpr float dropped = -std::numeric_limits<float>::infinity();

struct filtered_batch {
  u64 columns;
  std::vector<float> logits{};
  std::vector<i64> top_k{};
  std::vector<float> top_p{};
  std::vector<float> min_p{};

  void add(const std::vector<float>& row, gr::detail::row_filters filters) {
    logits.insert(logits.end(), row.begin(), row.end());
    top_k.push_back(filters.top_k);
    top_p.push_back(filters.top_p);
    min_p.push_back(filters.min_p);
  }

  /// The indices, and the bits of their log-probabilities.
  [[nodiscard]] auto picks(const any_place& place, bool applies_filters = true) const {
    const u64 rows = top_k.size();
    const std::array<buffer, 4> given{
        buffer{place, logits}, {place, top_k}, {place, top_p}, {place, min_p}};
    const buffer out{place, rows * sizeof(i32)};
    const buffer logs{place, rows * sizeof(float)};
    const gr::logit_filters filters{gr::each_row{given[1].data<i64>()},
                                    gr::each_row{given[2].data<float>()},
                                    gr::each_row{given[3].data<float>()}};
    auto rng = generator_at({5});
    std::visit(
        [&](auto where) {
          gr::sample_logits(where, rng, gr::logit_rows{given[0].data<float>(), rows, columns},
                            out.data<i32>(), 1, applies_filters ? filters : gr::logit_filters{},
                            logs.data<float>());
        },
        place);
    return std::pair{out.read<i32>(), logs.read<u32>()};
  }
};

std::vector<float> row_of_shape(int shape, u64 columns) {
  auto rng = generator_at({columns});
  std::vector<float> row = draws(rng, gr::normal<float>{}, columns);
  for (u64 i = 0; i < columns; ++i) {
    const float x = row[i];
    row[i] = std::array{3 * x,
                        x / 1000,
                        std::round(x),
                        x * 0,
                        40 * x,
                        1e-42F * x,
                        i % 97 == 0 ? x : dropped,
                        static_cast<float>(i) / 300}[shape];
  }
  return row;
}

std::vector<u32> order_of(const std::vector<float>& row) {
  std::vector<u32> order(row.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](u32 a, u32 b) { return row[a] > row[b] || (row[a] == row[b] && a < b); });
  return order;
}

std::vector<float> masked(const std::vector<float>& row, std::vector<u32> kept,
                          gr::detail::row_filters filters) {
  const gr::detail::row_scale scale{row[kept[0]], 1};
  const float least = gr::math::log(filters.min_p);
  while (row[kept.back()] - scale.top < least) kept.pop_back();
  if (filters.top_k > 0) kept.resize(std::min<u64>(kept.size(), filters.top_k));
  if (filters.top_p < 1) {
    std::vector<u64> sums(kept.size());
    for (u64 i = 0, sum = 0; i < kept.size(); ++i) sums[i] = sum += scale.mass(row[kept[i]]);
    kept.resize(std::upper_bound(sums.begin(), sums.end(), filters.mass_target(sums.back())) -
                sums.begin() + 1);
  }
  std::vector<float> result(row.size(), dropped);
  for (const u32 i : kept) result[i] = row[i];
  return result;
}

class logit_filters : public back_end_test {
 protected:
  void expect_as_masked(u64 columns, std::initializer_list<int> shapes,
                        std::initializer_list<gr::detail::row_filters> settings) {
    filtered_batch given{columns};
    filtered_batch wanted{columns};
    for (const int shape : shapes) {
      const std::vector<float> row = row_of_shape(shape, columns);
      const std::vector<u32> order = order_of(row);
      for (const gr::detail::row_filters& filters : settings) {
        given.add(row, filters);
        wanted.add(masked(row, order, filters), filters);
      }
    }
    EXPECT_EQ(given.picks(place), wanted.picks(gr::on_cpu{}, false)) << columns;
  }
};
ON_EACH_BACK_END(logit_filters);

TEST_P(logit_filters, give_what_a_sorted_and_masked_row_gives) {
  for (const u64 columns : {1, 33, 257, 512, 513, 9000}) {
    expect_as_masked(columns, {0, 1, 2, 3, 4, 5, 6, 7},
                     {{0, 1, 0},
                      {1, 1, 0},
                      {7, 1, 0},
                      {50, 0.9F, 0},
                      {256, 0.5F, 0},
                      {3000, 0.99F, 0},
                      {9001, 1, 0},
                      {0, 0.9F, 0},
                      {0, 0.9999F, 0},
                      {0, 1e-30F, 0},
                      {0, 1, 0.1F},
                      {0, 1, 1},
                      {0, 0.7F, 0.01F},
                      {400, 0.9F, 0.05F}});
  }
}

// A GPU shares these out among blocks, and takes the last in stretches.
TEST_P(logit_filters, cut_few_long_rows) {
  expect_as_masked(140000, {0, 1, 2, 3}, {{50, 0.9F, 0}, {0, 0.9F, 0}, {70000, 0.5F, 0}});
  expect_as_masked(1100000, {0}, {{50, 0.9F, 0}, {0, 0.9F, 0}});
}

TEST_P(logit_filters, add_up_the_greatest_mass) {
  filtered_batch given{gr::most_logit_columns};
  given.add(std::vector<float>(given.columns, 1.5F), {0, 0.5F, 0});
  const auto [indices, logs] = given.picks(place);
  EXPECT_LT(indices[0], 1 << 23);
  EXPECT_EQ(gr::lane::as_real(logs[0]), -gr::math::log(0x1p23F));
}

TEST(bad_logit_filters, are_refused_before_anything_is_written) {
  const std::array<float, 2> row{0, 2};
  int out = 9;
  float log = 9;
  auto rng = generator_at({});
  const auto said = [&](const gr::logit_filters& filters) {
    return message_of<std::invalid_argument>([&] {
      gr::sample_logits(gr::on_cpu{}, rng, gr::logit_rows{row.data(), 1, 2}, &out, 1, filters,
                        &log);
    });
  };
  EXPECT_TRUE(mentions(said({-1}), "top_k"));
  EXPECT_TRUE(mentions(said({0, NAN}), "top_p"));
  EXPECT_TRUE(mentions(said({0, 1, 1.5}), "min_p"));
  EXPECT_TRUE(mentions(said({0, gr::each_row{&row[1]}}), "row 0's top_p"));
  EXPECT_TRUE(mentions(said({gr::each_row<i64>{nullptr}}), "null"));
  EXPECT_EQ(out, 9);
  EXPECT_EQ(log, 9);
  EXPECT_EQ(rng.position(), 0U);
}

}  // namespace
}  // namespace test
