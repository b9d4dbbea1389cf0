// Statistics of emitted shares. Each check is shown to catch a way in which shares go wrong.
#include <functional>
#include <map>

#include "support.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

using splitter = std::function<std::vector<bitmap>(const bitmap&)>;
using tally = std::map<u64, std::array<double, 2>>;

// The probability that two fair samples of one law would differ more. Rare cells are pooled.
double sameness(const tally& counts) {
  std::array<double, 2> totals{};
  tally pooled;
  for (const auto& [cell, pair] : counts) {
    for (const int i : {0, 1}) {
      totals[i] += pair[i];
      pooled[pair[0] + pair[1] < 40 ? ~u64{0} : cell][i] += pair[i];
    }
  }
  double statistic = 0;
  for (const auto& [cell, pair] : pooled) {
    const double gap = pair[0] * totals[1] - pair[1] * totals[0];
    statistic += gap * gap / (totals[0] * totals[1] * (pair[0] + pair[1]));
  }
  return chi_square_tail(statistic, static_cast<double>(pooled.size()) - 1);
}

// What the shares in `set` hold at subpixel (x, y).
u64 column_at(const std::vector<bitmap>& shares, unsigned set, std::size_t x, std::size_t y) {
  u64 column = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) column |= u64{shares[i](x, y)} << i;
  return column & set;
}

// The joint pattern of the shares in `set`: the whole block where the sample can fill its cells,
// and else as many subpixels as it can, from the one at `start` on.
tally joint_patterns(const scheme& method, const bitmap& secret, const std::vector<bitmap>& shares,
                     unsigned set, std::size_t start) {
  const std::size_t side = method.side();
  const std::size_t count = std::min<std::size_t>(side * side, 8 / __builtin_popcount(set));
  tally counts;
  for (std::size_t y = 0; y < secret.height(); ++y) {
    for (std::size_t x = 0; x < secret.width(); ++x) {
      u64 pattern = 0;
      for (std::size_t i = start; i < start + count; ++i) {
        pattern =
            pattern << 8 | column_at(shares, set, x * side + i % side, y * side + i / side % side);
      }
      ++counts[pattern][secret(x, y)];
    }
  }
  return counts;
}

TEST(emitted_shares, one_too_few_have_the_same_joint_patterns_under_black_and_white) {
  const bitmap secret = noise(160, 100, 5);
  for (const scheme& method : every_scheme()) {
    const std::vector<bitmap> shares = split_under(numbered_key(2), method, {method, secret});
    std::size_t start = 0;
    for (const unsigned set : subsets(method.shares(), method.threshold() - 1)) {
      EXPECT_GT(sameness(joint_patterns(method, secret, shares, set, start++)), alarm_level)
          << label(method) << set;
    }
    const unsigned enough = (1U << method.threshold()) - 1;
    EXPECT_LT(sameness(joint_patterns(method, secret, shares, enough, 0)), alarm_level)
        << label(method);
  }
}

TEST(emitted_shares, hold_every_order_of_the_columns_equally_often) {
  const scheme method = scheme::blocks(3, 3);  // its four columns all differ
  const std::vector<bitmap> shares =
      split_under(numbered_key(3), method, {method, bitmap{400, 300}});
  std::map<u64, double> orders;
  for (std::size_t y = 0; y < 600; y += 2) {
    for (std::size_t x = 0; x < 800; x += 2) {
      u64 order = 0;
      for (std::size_t i = 0; i < 4; ++i)
        order = order * 8 + column_at(shares, 7, x + i % 2, y + i / 2);
      ++orders[order];
    }
  }
  std::vector<double> counts;
  counts.reserve(orders.size());
  for (const auto& each : orders) counts.push_back(each.second);
  EXPECT_EQ(counts.size(), 24U);
  EXPECT_GT(flatness(counts), alarm_level);
}

constexpr std::array<unsigned, 6> six_patterns{3, 5, 6, 9, 10, 12};
constexpr std::size_t audit_side = 256;
constexpr u64 now = 1'800'000'000;

std::size_t pattern_at(const bitmap& share, std::size_t x, std::size_t y) {
  unsigned bits = 0;
  for (unsigned i = 0; i < 4; ++i) bits |= unsigned{share(2 * x + i % 2, 2 * y + i / 2)} << i;
  return std::find(six_patterns.begin(), six_patterns.end(), bits) - six_patterns.begin();
}

bool pairs_are_flat(const bitmap& a, const bitmap& b, std::size_t right, std::size_t down) {
  std::vector<double> counts(36);
  for (std::size_t y = 0; y + down < audit_side; y += 1 + down % 2) {
    for (std::size_t x = 0; x + right < audit_side; x += 1 + right % 2) {
      ++counts.at(6 * pattern_at(a, x, y) + pattern_at(b, x + right, y + down));
    }
  }
  return flatness(counts) > alarm_level;
}

// Of the patterns' parities, by Berlekamp and Massey. A fair sequence gives half its length.
std::size_t linear_complexity(const bitmap& share, std::size_t length) {
  std::vector<u8> bits(length);
  for (std::size_t i = 0; i < length; ++i)
    bits[i] = pattern_at(share, i % audit_side, i / audit_side) % 2;
  std::vector<u8> taps(2 * length);
  taps[0] = 1;
  std::vector<u8> older = taps;
  std::size_t complexity = 0;
  for (std::size_t n = 0, shift = 1; n < length; ++n, ++shift) {
    u8 error = 0;
    for (std::size_t i = 0; i <= complexity; ++i) error ^= taps[i] & bits[n - i];
    if (error == 0) continue;
    const std::vector<u8> before = taps;
    for (std::size_t i = 0; i < length; ++i) taps[i + shift] ^= older[i];
    if (2 * complexity > n) continue;
    complexity = n + 1 - complexity;
    older = before;
    shift = 0;
  }
  return complexity;
}

bool key_is_near_the_clock(const bitmap& first_share) {
  for (u64 second = now - 1000; second <= now; ++second) {
    const bitmap guess =
        split_under(numbered_key(second), scheme::blocks(), {scheme::blocks(), bitmap{32, 1}})[0];
    if (std::equal(&guess(0, 0), &guess(0, 1), &first_share(0, 0))) return true;
  }
  return false;
}

// The names of the checks that a maker of (2, 2) shares fails.
std::string audit(const splitter& make) {
  const bitmap secret = noise(audit_side, audit_side, 8);
  const std::vector<bitmap> shares = make(secret);
  const std::vector<bitmap> again = make(noise(audit_side, audit_side, 9));
  std::map<std::string, bool> failed;
  for (std::size_t i = 0; i < 2; ++i) {
    failed["colour"] |=
        sameness(joint_patterns(scheme::blocks(), secret, shares, 1U << i, 0)) < alarm_level;
    for (const std::size_t step : {1, 7}) {
      failed["rows"] |= !pairs_are_flat(shares[i], shares[i], step, 0);
      failed["columns"] |= !pairs_are_flat(shares[i], shares[i], 0, step);
    }
    failed["reuse"] |= !pairs_are_flat(shares[i], again[i], 0, 0);
  }
  failed["linear"] = linear_complexity(shares[0], 1000) < 470;
  failed["clock"] = key_is_near_the_clock(shares[0]);
  std::string names;
  for (const auto& [name, has_failed] : failed) names += has_failed ? name + ' ' : "";
  return names;
}

// Every share that this makes is exactly half ink.
splitter from_patterns(const std::function<unsigned(std::size_t x)>& pattern_of) {
  return [=](const bitmap& secret) {
    std::vector<bitmap> shares(2, {2 * audit_side, 2 * audit_side});
    for (std::size_t y = 0; y < audit_side; ++y) {
      for (std::size_t x = 0; x < audit_side; ++x) {
        const unsigned pattern = pattern_of(x);
        for (unsigned i = 0; i < 4; ++i) {
          shares[0](2 * x + i % 2, 2 * y + i / 2) = pattern >> i & 1;
          shares[1](2 * x + i % 2, 2 * y + i / 2) = (pattern >> i & 1) ^ secret(x, y);
        }
      }
    }
    return shares;
  };
}

splitter under_keys(u64 first, u64 step) {
  return [key = first - step, step](const bitmap& secret) mutable {
    return split_under(numbered_key(key += step), scheme::blocks(), {scheme::blocks(), secret});
  };
}

bool fails(const splitter& make, const std::string& check) {
  return audit(make).find(check) != std::string::npos;
}

TEST(the_audit, passes_the_library) {
  EXPECT_EQ(audit(under_keys(1, 1)), "");
}

TEST(the_audit, catches_a_normal_draw_used_as_a_coin) {
  gr::generator<> rng{gr::seed{1}};
  const auto coin = [&] { return rng.draw(gr::normal<float>{}) < 0.5F; };
  EXPECT_TRUE(fails(from_patterns([&](std::size_t) { return coin() ? 6U : 9U; }), "colour"));
  const auto for_each_row_of_the_block = [&](std::size_t) {
    const unsigned upper = coin() ? 1U : 2U;
    return upper | (coin() ? 4U : 8U);
  };
  EXPECT_TRUE(fails(from_patterns(for_each_row_of_the_block), "colour"));
}

TEST(the_audit, catches_a_sequence_that_is_the_column_alone) {
  const auto by_column = [](std::size_t x) {
    return six_patterns[gr::generator<>{gr::seed{1}, gr::sequence{x}}.draw(
        gr::integers<int>{0, 5})];
  };
  EXPECT_TRUE(fails(from_patterns(by_column), "columns"));
}

TEST(the_audit, catches_neighbours_that_share_a_draw) {
  gr::generator<> rng{gr::seed{1}};
  unsigned last = 0;
  const auto in_twos = [&](std::size_t x) {
    return last = x % 2 == 0 ? six_patterns[rng.draw(gr::integers<int>{0, 5})] : last;
  };
  EXPECT_TRUE(fails(from_patterns(in_twos), "rows"));
}

TEST(the_audit, catches_a_key_from_the_clock) {
  EXPECT_EQ(audit(under_keys(now - 600, 1)), "clock ");
}

TEST(the_audit, catches_an_engine_that_is_not_a_cipher) {
  gr::generator<gr::xorwow> rng{gr::seed{1}};
  EXPECT_EQ(audit(from_patterns([&](std::size_t) { return six_patterns[rng() % 6]; })), "linear ");
}

TEST(the_audit, catches_one_key_for_two_secrets) {
  EXPECT_EQ(audit(under_keys(1, 0)), "reuse ");
}

TEST(emitted_shares, come_from_a_fresh_key_each_time) {
  const bitmap secret = noise(64, 4, 1);
  const bitmap first = split(scheme::blocks(), secret)[0];
  EXPECT_NE(first, split(scheme::blocks(), secret)[0]);
}

}  // namespace
}  // namespace test
