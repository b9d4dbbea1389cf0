// sample_logits on each back end. tests/python/test_logits.py holds it to the specification.
#include <cmath>

#include <fill/logit_weights.hpp>
#include "support/back_ends.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
const gr::on_cpu in_scalar_code{1, gr::isa::scalar};

template <class T, class Engine = gr::philox>
std::vector<i64> picks(const any_place& place, const std::vector<T>& logits, u64 rows, u64 columns,
                       u64 pitch, const std::vector<float>& temperatures = {}) {
  const buffer in{place, logits};
  const buffer heat{place, temperatures};
  const buffer out{place, rows * sizeof(i64)};
  auto rng = generator_at<Engine>({5, 6, 7});
  const auto temperature =
      temperatures.empty() ? gr::row_number<float>{1} : gr::each_row{heat.data<float>()};
  std::visit(
      [&](auto where) {
        gr::sample_logits(where, rng, gr::logit_rows{in.data<T>(), rows, columns, pitch},
                          out.data<i64>(), temperature);
      },
      place);
  EXPECT_EQ(rng.position(), 7 + 4 * rows);
  return out.read<i64>();
}

std::vector<float> some_logits(u64 count, float spread = 3) {
  auto rng = generator_at({count});
  std::vector<float> logits = draws(rng, gr::normal<float>{0, spread}, count);
  for (u64 i = 5; i < count; i += 11) logits[i] = -infinity;
  return logits;
}

class logits : public back_end_test {};
ON_EACH_BACK_END(logits);

TEST_P(logits, give_the_same_indices_at_any_length_and_temperature) {
  for (const u64 columns : {1, 2, 31, 33, 511, 512, 513, 5000, 40000, 140000}) {
    const u64 rows = columns > 40000 ? 10 : columns > 5000 ? 20 : 600;
    std::vector<float> values = some_logits(rows * (columns + 3));
    if (columns == 1) std::replace(values.begin(), values.end(), -infinity, -1e30F);
    std::vector<float> heat(rows);
    for (u64 i = 0; i < rows; ++i) heat[i] = std::array{1.F, 0.F, 0.3F, 1e-40F, 1e30F}[i % 5];
    EXPECT_EQ(picks(place, values, rows, columns, columns + 3, heat),
              picks(in_scalar_code, values, rows, columns, columns + 3, heat))
        << columns;
  }
}

TEST_P(logits, are_the_same_on_every_engine) {
  const std::vector<float> values = some_logits(700);
  gr::detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    EXPECT_EQ((picks<float, engine>(place, values, 900, 700, 0)),
              (picks<float, engine>(in_scalar_code, values, 900, 700, 0)));
  });
}

TEST_P(logits, of_16_bits_are_the_floats_that_they_equal) {
  const auto check = [&](auto half) {
    std::vector<decltype(half)> narrow;
    for (const float x : some_logits(60 * 1100)) {
      narrow.push_back(gr::detail::round_to<decltype(half)>(std::max(x, -6e4F)));
    }
    const std::vector<float> wide{narrow.begin(), narrow.end()};
    EXPECT_EQ(picks(place, narrow, 60, 1099, 1100), picks(in_scalar_code, wide, 60, 1099, 1100));
  };
  check(gr::f16{});
  check(gr::bf16{});
}

TEST_P(logits, follow_the_softmax) {
  std::vector<float> row(1500, -infinity);
  std::vector<u64> places;
  for (u64 i = 3; i < row.size(); i += 37)
    row[places.emplace_back(i)] = std::sin(i) * 2 + i / 700.0;
  std::vector<double> counts(places.size());
  const u64 rows = 40000;
  for (const i64 pick : picks(place, row, rows, row.size(), 0, std::vector<float>(rows, 1.5))) {
    ASSERT_EQ(pick % 37, 3);
    ++counts.at(pick / 37);
  }
  const auto fit_at = [&](double temperature) {
    std::vector<double> expected;
    expected.reserve(places.size());
    for (const u64 i : places) expected.push_back(std::exp(row[i] / temperature));
    return chi_square(counts, expected);
  };
  EXPECT_GT(fit_at(1.5), alarm_level);
  EXPECT_LT(fit_at(1.35), alarm_level);
}

TEST(logits_on_a_cpu, write_nothing_for_a_bad_row_or_for_rows_that_share_their_words) {
  const std::vector<float> rows{0, 1, 0, NAN};
  std::vector<int> out{7, 7};
  auto rng = generator_at({});
  EXPECT_TRUE(mentions(
      message_of<std::invalid_argument>([&] {
        gr::sample_logits(gr::on_cpu{}, rng, gr::logit_rows{rows.data(), 2, 2}, out.data());
      }),
      "row 1"));
  EXPECT_TRUE(mentions(
      message_of<std::invalid_argument>([&] {
        gr::sample_logits(gr::on_cpu{}, 7, 0, gr::logit_rows{rows.data(), 2, 1}, out.data());
      }),
      "its own seed or step"));
  EXPECT_EQ(out, (std::vector{7, 7}));
  EXPECT_EQ(rng.position(), 0U);
}

TEST_P(logits, refuse_or_mark_a_row_that_has_no_law) {
  const float least = std::numeric_limits<float>::lowest();
  const auto pick = [&](u64 at, float logit, float others, float temperature) {
    std::vector<float> row(at < 2000 ? 2000 : 140000, others);  // a GPU shares out a long one
    row[at] = logit;
    return picks(place, row, 1, row.size(), 0, {temperature})[0];
  };
  const auto expect_none = [&](u64 at, float logit, float others, float temperature) {
    if (std::holds_alternative<gr::on_cuda>(place)) {
      EXPECT_EQ(pick(at, logit, others, temperature), INT32_MIN);
    } else {
      EXPECT_THROW(pick(at, logit, others, temperature), std::invalid_argument);
    }
  };
  for (const float temperature : {0.0F, 1.0F}) {
    for (const u64 at : {0, 777, 1999, 77777, 139999}) {
      expect_none(at, NAN, 0, temperature);
      expect_none(at, -NAN, 0, temperature);
      expect_none(at, infinity, 0, temperature);
      expect_none(at, -infinity, -infinity, temperature);
      EXPECT_EQ(pick(at, least, -infinity, temperature), at);
      EXPECT_EQ(pick(at, -least, least, temperature), at);
    }
  }
  for (const float bad : {-1.0F, infinity, NAN}) expect_none(0, 0, 0, bad);
  EXPECT_EQ(pick(0, -1, 0, 0), 1);
  EXPECT_EQ(pick(900, 0.0F, -0.0F, 0), 0);
  EXPECT_EQ(pick(900, 1e-44F, 0, 0), 900);
}

TEST_P(logits, may_be_2_to_the_24_and_ignore_padding) {
  std::vector<float> row = some_logits(100000);
  const std::vector<i64> unpadded = picks(in_scalar_code, row, 2, row.size(), 0);
  row.resize(gr::most_logit_columns, -infinity);
  EXPECT_EQ(picks(place, row, 2, row.size(), 0), unpadded);

  // Equal logits have the greatest sum, and a pick is then the top bits of the two words.
  std::fill(row.begin(), row.end(), 1.5F);
  auto rng = generator_at({5, 6, 7});
  const auto words = draws(rng, gr::bits<u64>{}, 2);
  EXPECT_EQ(picks(place, row, 1, row.size(), 0)[0], words[0] >> 49 << 9 | words[1] >> 55);
  row[row.size() - 3] = 2;
  EXPECT_EQ(picks(place, row, 1, row.size(), 0, {0})[0], row.size() - 3);
}

TEST_P(logits, take_a_seed_and_a_step_in_place_of_a_generator) {
  const std::vector<float> values = some_logits(3000);
  const std::vector<u64> seeds{9, top, 9};
  const std::vector<u64> steps{0, 77, (u64{1} << 62) - 1};
  const std::array<buffer, 3> given{buffer{place, values}, {place, seeds}, {place, steps}};
  const buffer out{place, 3 * sizeof(i32)};
  std::visit(
      [&](auto where) {
        gr::sample_logits(where, gr::each_row{given[1].data<u64>()},
                          gr::each_row{given[2].data<u64>()},
                          gr::logit_rows{given[0].data<float>(), 3, 1000}, out.data<i32>(), 2);
      },
      place);
  for (u64 i = 0; i < 3; ++i) {
    auto rng = generator_at({seeds[i], 0, 4 * steps[i]});
    i32 alone = 0;
    gr::sample_logits(gr::on_cpu{}, rng, gr::logit_rows{&values[1000 * i], 1, 1000}, &alone, 2);
    EXPECT_EQ(out.read<i32>()[i], alone);
  }
}

TEST(logit_weights, keep_a_probability_of_1e_minus_9) {
  for (const double p : {0.5, 1e-3, 1e-6, 1e-9, 1e-11}) {
    for (const float temperature : {0.7F, 1.0F, 3.0F}) {
      const auto logit = static_cast<float>(std::log(p) * temperature + 5);
      const double truth = std::exp((double{logit} - 5) / temperature);
      const float coldness = gr::detail::coldness_of(temperature);
      const auto in_its_chunk =
          static_cast<double>(gr::detail::weight_in_chunk(logit, 5, coldness));
      const auto alone =
          static_cast<double>(gr::detail::chunk_summary{logit, 0x1p44F}.weight(5, coldness));
      EXPECT_NEAR(in_its_chunk * 0x1p-44, truth, 5e-6 * truth + 0x1p-45);
      EXPECT_NEAR(alone * 0x1p-39, truth, 5e-6 * truth + 0x1p-39);
    }
  }
}

TEST(bad_logits, are_refused_before_anything_is_done) {
  const std::array<float, 2> row{};
  i64 out = 9;
  auto rng = generator_at({});
  const auto said = [&](const gr::logit_rows<float>& rows, gr::row_number<float> temperature) {
    return message_of<std::invalid_argument>(
        [&] { gr::sample_logits(gr::on_cpu{}, rng, rows, &out, temperature); });
  };
  EXPECT_TRUE(mentions(said({row.data(), 1, 0}, 1), "1 to 2^24"));
  EXPECT_TRUE(mentions(said({row.data(), 1, gr::most_logit_columns + 1}, 1), "1 to 2^24"));
  EXPECT_TRUE(mentions(said({row.data(), 1, 2}, -1), "temperature"));
  EXPECT_TRUE(mentions(said({row.data(), 1, 2}, gr::each_row<float>{nullptr}), "null"));
  EXPECT_TRUE(mentions(said({nullptr, 1, 2}, 1), "null"));
  EXPECT_EQ(out, 9);
  EXPECT_EQ(rng.position(), 0U);
}

}  // namespace
}  // namespace test
