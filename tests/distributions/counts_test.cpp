// Sampling can show an error of one part in a thousand. These read each probability off the sampler
// with scripted inputs, to parts in a million or better.
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <cmath>

#include "own_references.hpp"
#include "support/statistics.hpp"
#include "support/subjects.hpp"

namespace test {
namespace {

using wide = long double;
using gr::detail::binomial_sampler;
using gr::detail::hypergeometric_sampler;
using gr::detail::poisson_sampler;

/// The least input for which `holds`, which is false and then true, or else the last.
u64 first_input(const std::function<bool(u64)>& holds) {
  u64 low = 0;
  for (u64 high = top; low < high;) {
    const u64 middle = low + (high - low) / 2;
    holds(middle) ? void(high = middle) : void(low = middle + 1);
  }
  return low;
}

struct count_law {
  std::function<gr::outcome<u64>(u64, u64)> attempt;
  std::function<wide(wide)> pmf;
  double mean;
  double stddev;
  double most;
};

count_law poisson_law(double mean) {
  const boost::math::poisson_distribution<wide> exact{mean};
  return {[law = poisson_sampler{mean, top}](u64 u, u64 v) {
            return gr::detail::try_once(law, {{u, v}});
          },
          [=](wide k) { return pdf(exact, k); }, mean, std::sqrt(mean), HUGE_VAL};
}

count_law binomial_law(double trials, double p) {
  const boost::math::binomial_distribution<wide> exact{trials, p};
  return {[law = binomial_sampler{static_cast<u64>(trials), p, top}](u64 u, u64 v) {
            return gr::detail::try_once(law, {{u, v}});
          },
          [=](wide k) { return pdf(exact, k); }, trials * p, std::sqrt(trials * p * (1 - p)),
          trials};
}

/// The good and the sample must each be at most half.
count_law hypergeometric_law(double good, double bad, double sample) {
  const double p = good / (good + bad);
  const auto cdf = [exact = hypergeometric_reference(good, bad, sample)](wide k) {
    return k < exact.least ? 0 : k < exact.most ? exact.cdf(k) : 1;
  };
  const hypergeometric_sampler law{static_cast<u64>(good), static_cast<u64>(bad),
                                   static_cast<u64>(sample), top};
  return {[law](u64 u, u64 v) {
            return gr::detail::try_once(law, {{u, v}});
          },
          [=](wide k) { return cdf(k) - cdf(k - 1); }, sample * p,
          std::sqrt(sample * p * (1 - p) * (1 - sample / (good + bad))), std::min(good, sample)};
}

/// The share of all first inputs that propose k, each weighted by its chance of acceptance.
wide accepted_share(const count_law& law, u64 k) {
  const auto from = [&](u64 count) {
    return first_input([&](u64 u) { return law.attempt(u, 0).value >= count; });
  };
  const u64 start = from(k);
  const u64 end = from(k + 1);
  // Gauss and Legendre's rule of two points, on each of eight parts.
  const auto integral = [&](u64 low, u64 high) {
    const wide width = high - low;
    wide sum = 0;
    for (int part = 0; part < 8; ++part) {
      for (const wide side : {-1, 1}) {
        const u64 u = low + static_cast<u64>(width * (part + (1 + side / std::sqrt(3.0L)) / 2) / 8);
        sum += first_input([&](u64 v) { return !law.attempt(u, v).accepted; });
      }
    }
    return std::ldexp(sum / 16 * width, -128);
  };
  const u64 kink = std::clamp(u64{1} << 63, start, end);  // the hat's, which no part may straddle
  return integral(start, kink) + integral(kink, end);
}

/// The largest relative error of P(k) / P(mode), out to five standard deviations.
double worst_ratio_error(const count_law& law, double least_accepted = 0.76) {
  const auto mode = static_cast<u64>(law.mean);
  const wide accepted = accepted_share(law, mode) / law.pmf(mode);
  EXPECT_GT(accepted, least_accepted);
  wide worst = 0;
  for (int step = -10; step <= 10; ++step) {
    const auto k =
        static_cast<u64>(std::clamp(law.mean + step * law.stddev / 2, 1.0, law.most - 1));
    worst = std::max(worst, std::abs(accepted_share(law, k) / law.pmf(k) / accepted - 1));
  }
  return static_cast<double>(worst);
}

TEST(count_rejection, accepts_each_count_in_proportion_to_its_probability) {
  for (const double mean : {20.0, 63.9, 1000.0, 4001.0, 1e7 + 0.3, 1e10}) {
    EXPECT_LT(worst_ratio_error(poisson_law(mean)), 1e-6) << mean;
  }
  for (const auto& [trials, p] :
       {std::pair{40.0, 0.5}, {1000.0, 0.3}, {1e15, 2.1e-14}, {1e9, 0.123}}) {
    EXPECT_LT(worst_ratio_error(binomial_law(trials, p)), 1e-6) << trials << ' ' << p;
  }
  for (const count_law& law :
       {hypergeometric_law(40, 40, 40), hypergeometric_law(200, 300, 120),
        hypergeometric_law(1e8, 1e15, 3e8), hypergeometric_law(45, 1e15, 4.9e14),
        hypergeometric_law(2e6, 3e6, 1e6)}) {
    EXPECT_LT(worst_ratio_error(law, 0.73), 1e-6) << law.mean;
  }
  count_law bent = poisson_law(1000);
  bent.pmf = poisson_law(1000.001).pmf;
  EXPECT_GT(worst_ratio_error(bent), 1e-6);
}

// Where the hat lay under the law, even the last second input would be accepted.
TEST(count_rejection, has_a_hat_that_covers_the_law) {
  const auto is_covered = [](const count_law& law, u64 v) {
    for (u64 i = 0; i < 1024; ++i) {
      if (law.attempt(i << 54 | u64{1} << 53, v).accepted) return false;
    }
    // The ratio is greatest at an end of a count's inputs, and small laws have few of those.
    for (u64 k = 1; law.mean < 100 && static_cast<double>(k) < law.mean + 6 * law.stddev; ++k) {
      const u64 edge = first_input([&](u64 u) { return law.attempt(u, 0).value >= k; });
      if (law.attempt(edge, v).accepted || law.attempt(edge - 1, v).accepted) return false;
    }
    return true;
  };
  chance random;
  const auto share = [&] { return static_cast<double>(random.any()) * 0x1p-64; };
  for (int i = 0; i < 400; ++i) {
    const double mean = 20 * std::pow(i % 4 == 0 ? 1e13 : i % 4 == 1 ? 50 : 2, share());
    ASSERT_TRUE(is_covered(poisson_law(mean), top)) << mean;
    const double trials = std::ceil(mean / (0.03 + 0.47 * share()));
    ASSERT_TRUE(is_covered(binomial_law(trials, mean / trials), top)) << trials << ' ' << mean;
  }
  for (int i = 0; i < 400; ++i) {
    const double good_share = std::min(0.5, 0.002 + 0.6 * share());
    const double sample = std::ceil(20.5 * std::pow(i % 2 == 0 ? 2 : 500, share()) / good_share);
    const double items = std::ceil(sample / std::min(0.5, 0.002 + 0.6 * share()));
    const double good = std::floor(items * good_share);
    ASSERT_TRUE(is_covered(hypergeometric_law(good, items - good, sample), top))
        << good << ' ' << items << ' ' << sample;
  }
  EXPECT_FALSE(is_covered(poisson_law(1000), top / 100 * 97)) << "a hat 3% lower must fail";
}

TEST(count_search, gives_each_count_its_share_of_the_inputs) {
  for (const count_law& law :
       {poisson_law(1e-15), poisson_law(0.7), poisson_law(19.999), binomial_law(6, 0.45),
        binomial_law(39, 0.5), binomial_law(1e12, 0x1p-40), hypergeometric_law(1, 1, 1),
        hypergeometric_law(5, 9, 4), hypergeometric_law(39, 41, 40), hypergeometric_law(1, 1e15, 1),
        hypergeometric_law(1e8, 1e15, 1e8), hypergeometric_law(30, 1e15, 4e14)}) {
    wide above = 1;
    for (u64 k = 0; static_cast<double>(k) < std::min(law.most, 60.0); ++k) {
      above -= law.pmf(k);
      const u64 edge = first_input([&](u64 u) { return law.attempt(u, 0).value > k; });
      ASSERT_NEAR(static_cast<double>(std::ldexp(wide(~edge), -64) - above), 0,
                  1e-14 * std::min(law.mean, 1.0) + 1e-18)
          << law.mean << ' ' << k;
    }
  }
}

TEST(binomial, is_certain_when_p_is_0_or_1) {
  for (const double trials : {0.0, 7.0, 9e15}) {
    for (const double p : {0, 1}) {
      const recipe what{"binomial", "i64", {{trials, p}}};
      EXPECT_EQ(what.numbers({}, 100), std::vector<double>(100, trials * p));
      EXPECT_EQ(what.number(what.scripted({~0U, ~0U, ~0U, ~0U})[0]), trials * p);
      EXPECT_EQ(what.number(what.scripted({0, 0, 0, 0})[0]), trials * p);
    }
  }
}

TEST(hypergeometric, is_certain_when_a_row_or_a_column_is_empty) {
  const std::vector<std::array<double, 4>> cases{
      {0, 0, 0, 0}, {7, 0, 3, 3}, {0, 7, 3, 0}, {7, 9, 0, 0}, {7, 9, 16, 7}, {9e15, 0, 9e15, 9e15}};
  for (const auto& [good, bad, sample, count] : cases) {
    const recipe what{"hypergeometric", "i64", {{good, bad, sample}}};
    EXPECT_EQ(what.numbers({}, 100), std::vector<double>(100, count)) << what.name();
    EXPECT_EQ(what.number(what.scripted({~0U, ~0U, ~0U, ~0U})[0]), count);
  }
}

TEST(long_tails, have_even_low_bits) {
  const auto fit_of_low_bits = [](const auto& law, u64 least) {
    auto rng = generator_at({});
    std::vector<double> counts(16);
    for (int found = 0; found < 4000;) {
      const u64 k = rng.draw(law);
      if (k < least) continue;
      ++found;
      ++counts[k % 16];
    }
    return flatness(counts);
  };
  EXPECT_GT(fit_of_low_bits(gr::zipf<u64>{1.01}, u64{1} << 58), alarm_level);
  EXPECT_GT(fit_of_low_bits(gr::log_series<u64>{1 - 0x1p-53}, u64{1} << 54), alarm_level);
}

TEST(huge_counts, have_even_low_bits) {
  const std::vector<recipe> cases{{"poisson", "u64", {{1e18}}},
                                  {"binomial", "u64", {{9e15, 0.3}}},
                                  {"geometric", "u64", {{1e-17}}},
                                  {"hypergeometric", "u64", {{5e15, 4e15, 3e15}}},
                                  {"negative-binomial", "u64", {{2, 1e-16}}},
                                  {"integers", "u64", {{0, 1.2e19}}}};
  for (const recipe& what : cases) {
    std::vector<u64> values(100000);
    subject_of(what).fill(gr::on_cpu{}, {}, values.data(), values.size(), whole(values.size()));
    std::vector<double> counts(256);
    std::vector<double> by_way_of_a_float(256);
    for (const u64 value : values) {
      ++counts[value % 256];
      ++by_way_of_a_float[static_cast<u64>(static_cast<float>(value)) % 256];
    }
    EXPECT_GT(flatness(counts), alarm_level) << what.name();
    EXPECT_LT(flatness(by_way_of_a_float), alarm_level) << what.name();
  }
}

struct scripted_retries {
  u64 more;

  [[nodiscard]] gr::words<4> block(u32 /*number*/) const {
    return {{gr::detail::high_word(more), gr::detail::low_word(more), 0, 0}};
  }
};

TEST(bernoulli, never_fires_below_0_and_always_above_1) {
  auto rng = generator_at({});
  for (int i = 0; i < 1000; ++i) {
    for (const double p : {0.3 - 0.1 - 0.2, -5.0, -HUGE_VAL})
      ASSERT_EQ(rng.draw(gr::bernoulli<>{p}), 0);
    for (const double p : {1 + 1e-15, 5.0, HUGE_VAL}) ASSERT_EQ(rng.draw(gr::bernoulli<>{p}), 1);
  }
  EXPECT_EQ(rng.position(), 6000U);
}

TEST(bernoulli, fires_on_exactly_its_share_of_the_inputs) {
  const auto fires = [](double p, u32 word, u64 more) {
    return gr::detail::evaluate(gr::bernoulli<u8>{p}, word, scripted_retries{more}) == 1;
  };
  for (const double p : {1e-15, 1e-10, 0.3, 1 - 0x1p-53}) {
    const auto threshold = static_cast<__uint128_t>(std::ldexp(p, 96));
    const auto at = [&](__uint128_t input) {
      return fires(p, static_cast<u32>(input >> 64), static_cast<u64>(input));
    };
    EXPECT_TRUE(at(0) && at(threshold - 1)) << p;
    EXPECT_FALSE(at(threshold) || at(~__uint128_t{0})) << p;
  }
  EXPECT_FALSE(fires(0, 0, 0));
  EXPECT_TRUE(fires(1, ~0U, top) && fires(1, 0, top));
}

TEST(integers, give_every_value_equally_many_words) {
  for (const u64 count : {3U, 1000U, 68174084U}) {
    const auto law = gr::integers<u64>{0, count - 1}.short_form();
    const auto value_of = [&](u64 input) { return gr::detail::try_once(law, input >> 32); };
    for (const u64 k : {u64{0}, u64{1}, count / 2, count - 2}) {
      const u64 start = first_input([&](u64 u) { return value_of(u).value >= k; });
      const u64 end = first_input([&](u64 u) { return value_of(u).value > k; });
      // Only the first word of a value is ever rejected.
      EXPECT_EQ(((end - start) >> 32) - (value_of(start).accepted ? 0 : 1), (u64{1} << 32) / count);
    }
  }
}

TEST(integers, take_words_by_their_range_and_not_by_their_type) {
  EXPECT_EQ(words_of(gr::integers<i64>{-3, 200}), 1);
  EXPECT_EQ(words_of(gr::integers<u64>{7, 7 + 0xFFFFFFFFULL}), 1);
  EXPECT_EQ(words_of(gr::integers<u32>{0, 2999999999}), 2);
  EXPECT_EQ(words_of(gr::integers<i64>{}), 2);
  EXPECT_EQ((recipe{"integers", "i32", {{5, 5}}}.numbers({}, 99)), std::vector<double>(99, 5));
}

TEST(whole_numbers, do_not_depend_on_the_type) {
  for (const recipe& what : known_recipes()) {
    if (what.law == "bits" || what.type.find('f') != std::string::npos || what.parameters[0] < 0 ||
        what.parameters[1] >= 0x1p31) {
      continue;
    }
    const recipe widest{what.law, "u64", what.parameters, what.engine};
    EXPECT_EQ(what.numbers({}, 500), widest.numbers({}, 500)) << what.name();
  }
}

TEST(integers, below_six_billion_repeat_as_often_as_they_should) {
  auto rng = generator_at({});
  std::vector<i64> values(2000000);
  for (const std::size_t first : {0, 1000000}) {
    gr::fill(gr::on_cpu{}, rng, gr::integers<>{0, 5999999999}, &values[first], 1000000);
  }
  std::sort(values.begin(), values.end());
  EXPECT_NEAR(values.end() - std::unique(values.begin(), values.end()), 333, 80);
}

TEST(bits, keep_the_top_of_a_word_and_put_the_high_word_first) {
  const std::vector<u32> words = next_words(generator_at({}), 4);
  auto rng = generator_at({});
  EXPECT_EQ(rng.draw(gr::bits<u8>{}), words[0] >> 24);
  EXPECT_EQ(rng.draw(gr::bits<u64>{}), u64{words[1]} << 32 | words[2]);
  EXPECT_EQ(rng.draw(gr::bits<>{}), words[3]);
}

}  // namespace
}  // namespace test
