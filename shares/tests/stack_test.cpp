#include "support.hpp"

namespace test {
namespace {

std::vector<gr::shares::const_view> chosen(const std::vector<bitmap>& shares, unsigned set) {
  std::vector<gr::shares::const_view> views;
  for (std::size_t i = shares.size(); i-- > 0;) {
    if ((set >> i & 1) != 0) views.push_back(shares[i]);
  }
  return views;
}

TEST(stacks, have_ink_wherever_any_share_has) {
  const std::vector<bitmap> sheets{noise(9, 7, 1), noise(9, 7, 2), noise(9, 7, 3)};
  const bitmap seen = gr::shares::stack(sheets);
  for (std::size_t i = 0; i < 63; ++i) {
    EXPECT_EQ(seen.pixels()[i],
              sheets[0].pixels()[i] | sheets[1].pixels()[i] | sheets[2].pixels()[i]);
  }
  EXPECT_THROW(gr::shares::stack({sheets[0], bitmap{7, 9}}), std::invalid_argument);
  EXPECT_THROW(gr::shares::stack({}), std::invalid_argument);
}

TEST(recovery, is_exact_from_any_sufficient_set) {
  const bitmap secret = noise(11, 6, 4);
  for (const scheme& method : every_scheme()) {
    const std::vector<bitmap> shares = split_under(numbered_key(1), method, {method, secret});
    for (int count = needed_to_recover(method); count <= method.shares(); ++count) {
      for (const unsigned set : subsets(method.shares(), count)) {
        EXPECT_EQ(recover(method, chosen(shares, set)), secret) << label(method) << set;
      }
    }
    const unsigned too_few = (1U << (needed_to_recover(method) - 1)) - 1;
    EXPECT_THROW(recover(method, chosen(shares, too_few)), std::invalid_argument);
  }
}

TEST(recovery, names_a_share_with_a_changed_subpixel) {
  const scheme method = scheme::blocks(3, 3);
  std::vector<bitmap> shares = split(method, noise(5, 5, 1));
  shares[1](7, 4) ^= 1;
  try {
    recover(method, shares);
    FAIL();
  } catch (const gr::shares::damaged_share& error) {
    EXPECT_EQ(error.which(), 1U);
    EXPECT_STREQ(error.what(), "the block at (6, 4) has the wrong amount of ink");
  }
}

TEST(recovery, refuses_shares_of_two_splits) {
  const bitmap secret = noise(20, 20, 1);
  const scheme method = scheme::blocks();
  const std::string message = message_of<std::invalid_argument>([&] {
    recover(method, {split_under(numbered_key(1), method, {method, secret})[0],
                     split_under(numbered_key(2), method, {method, secret})[1]});
  });
  EXPECT_NE(message.find("do not belong together"), std::string::npos) << message;
}

}  // namespace
}  // namespace test
