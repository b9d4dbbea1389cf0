// Every back end against the specification of shares, written here with a plain generator.
#include "support.hpp"
#include "support/back_ends.hpp"

namespace test {
namespace {

std::vector<u8> specified_cells(gr::generator<gr::chacha20>& rng, const scheme& method,
                                const std::vector<u8>& columns) {
  if (method.kind() == scheme_kind::same_size) {
    return {columns[rng.draw(gr::integers<u32>{0, columns.size() - 1})]};
  }
  std::vector<u8> cells = columns;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    std::swap(cells[i], cells[rng.draw(gr::integers<u32>{0, i})]);
  }
  return cells;
}

std::vector<bitmap> specified(const gr::secret_key& key, const scheme& method, const sample& input,
                              u64 first_row) {
  const std::size_t side = method.side();
  std::vector<bitmap> shares(method.shares(),
                             {input.secret.width() * side, input.secret.height() * side});
  for (std::size_t y = 0; y < input.secret.height(); ++y) {
    gr::generator<gr::chacha20> rng{key, gr::sequence{first_row + y}};
    u32 digits = 0;
    for (std::size_t x = 0; x < input.secret.width(); ++x) {
      const bool black = input.secret(x, y) != 0;
      std::vector<u8> cells;
      if (method.kind() == scheme_kind::blocks && method.shares() == 2) {
        constexpr unsigned patterns[] = {3, 5, 6, 9, 10, 12};
        digits = x % 8 == 0 ? rng.draw(gr::integers<u32>{0, 1679615}) : digits / 6;
        for (int i = 0; i < 4; ++i)
          cells.push_back((patterns[digits % 6] >> i & 1) * 3 ^ (black ? 2 : 0));
      } else {
        const unsigned covers = method.kind() != scheme_kind::covers
                                    ? 0
                                    : input.first_cover(x, y) + 2 * input.second_cover(x, y);
        cells = specified_cells(rng, method, method.columns(black, covers));
      }
      for (std::size_t share = 0; share < shares.size(); ++share) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
          shares[share](x * side + i % side, y * side + i / side) = cells[i] >> share & 1;
        }
      }
    }
  }
  return shares;
}

class splits : public back_end_test {
 protected:
  // Rows lie `gap` bytes apart, and as many bytes come before the first.
  static std::vector<u8> spaced(const bitmap& picture, std::size_t gap) {
    std::vector<u8> bytes(gap + 1 + (picture.width() + gap) * picture.height(), buffer::guard);
    for (std::size_t y = 0; y < picture.height(); ++y) {
      std::copy_n(&picture(0, y), picture.width(), &bytes[gap + y * (picture.width() + gap)]);
    }
    return bytes;
  }

  void expect_specified(const scheme& method, const sample& input, std::size_t gap,
                        u64 first_row = 0) {
    SCOPED_TRACE(label(method) + " width " + std::to_string(input.secret.width()));
    const gr::secret_key key = numbered_key(7);
    std::vector<buffer> memory;
    const auto placed = [&](const bitmap& picture, bool blank) -> gr::shares::view {
      if (picture.width() == 0) return {};
      const std::vector<u8> bytes = spaced(picture, gap);
      memory.push_back(blank ? buffer{place, bytes.size()} : buffer{place, bytes});
      return {memory.back().data() + gap, picture.width(), picture.height(), picture.width() + gap};
    };
    const std::vector<bitmap> wanted = specified(key, method, input, first_row);
    std::vector<gr::shares::view> shares(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) shares[i] = placed(wanted[i], true);
    const gr::shares::pictures pictures{placed(input.secret, false),
                                        placed(input.first_cover, false),
                                        placed(input.second_cover, false)};
    std::visit([&](auto where) { split(where, key, method, pictures, shares, first_row); }, place);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      EXPECT_TRUE(same_bytes(memory[i].read(), spaced(wanted[i], gap))) << "share " << i;
    }
  }
};

TEST_P(splits, follow_the_specification_in_every_scheme) {
  for (const scheme& method : every_scheme())
    expect_specified(method, {method, noise(37, 5, 1)}, 0);
}

TEST_P(splits, do_not_depend_on_width_stride_or_alignment) {
  for (const scheme& method : {scheme::blocks(), scheme::same_size(2, 3), scheme::with_covers()}) {
    for (const std::size_t width : {1, 7, 8, 9, 128, 129, 4100, 33000}) {
      for (const std::size_t gap : {0, 3, 16}) {
        expect_specified(method, {method, noise(width, 3, width)}, gap, (u64{1} << 32) - 1);
      }
    }
  }
}

TEST_P(splits, replace_the_words_that_would_bias_a_pattern) {
  const bitmap secret = noise(2048, 600, 3);
  int rejected = 0;
  for (u64 y = 0; y < secret.height(); ++y) {
    gr::generator<gr::chacha20> rng{numbered_key(7), gr::sequence{y}};
    for (int i = 0; i < 2048 / 8; ++i)
      rejected += rng() * 1679616U < (u64{1} << 32) % 1679616 ? 1 : 0;
  }
  ASSERT_GT(rejected, 0);
  expect_specified(scheme::blocks(), {scheme::blocks(), secret}, 0);
}

TEST_P(splits, take_any_byte_but_zero_for_ink) {
  bitmap secret{256, 2};
  for (std::size_t x = 0; x < 256; ++x) secret(x, 0) = static_cast<u8>(x);
  for (const scheme& method : {scheme::blocks(), scheme::blocks(2, 3), scheme::same_size()}) {
    expect_specified(method, {method, secret}, 0);
  }
}

TEST_P(splits, of_nothing_do_nothing) {
  EXPECT_NO_THROW(std::visit(
      [](auto where) {
        split(where, numbered_key(1), scheme::blocks(), bitmap{}, {{}, {}});
      },
      place));
}

ON_EACH_BACK_END(splits);

TEST(share_values, are_frozen) {
  u64 hash = 0xCBF29CE484222325;  // FNV-1a
  for (const scheme& method : every_scheme()) {
    for (const bitmap& share : split_under(numbered_key(1), method, {method, noise(19, 3, 2)})) {
      for (const u8 pixel : share.pixels()) hash = (hash ^ pixel) * 0x100000001B3;
    }
  }
  EXPECT_EQ(hash, 11565305228517279137U) << frozen;
}

TEST(split_arguments, that_are_wrong_are_refused_before_anything_is_written) {
  const bitmap secret = noise(4, 4, 1);
  bitmap first = plain(8, 8, 9);
  bitmap second = first;
  bitmap narrow{7, 8};
  const auto message = [](const scheme& method, const gr::shares::pictures& input,
                          const std::vector<gr::shares::view>& shares) {
    return message_of<std::invalid_argument>(
        [&] { split(gr::on_cpu{}, numbered_key(1), method, input, shares); });
  };
  const scheme basic = scheme::blocks();
  EXPECT_EQ(message(basic, secret, {first}), "the scheme makes 2 shares, not 1");
  EXPECT_EQ(message(basic, secret, {first, narrow}), "a share must be 8x8, not 7x8");
  EXPECT_EQ(message(basic, secret, {first, first}), "a share overlaps another picture in memory");
  EXPECT_EQ(message(scheme::same_size(), first, {first, second}),
            "a share overlaps another picture in memory");
  EXPECT_EQ(message(basic, secret, {first, {nullptr, 8, 8}}), "a share has a null pointer");
  EXPECT_EQ(message(basic, secret, {first, {&second(0, 0), 8, 8, 7}}),
            "a share has a stride below its width");
  EXPECT_EQ(message(basic, {secret, secret, secret}, {first, second}),
            "only scheme::with_covers() takes covers");
  EXPECT_EQ(message(scheme::with_covers(), secret, {first, second}),
            "a cover must be 4x4, not 0x0");
  EXPECT_EQ(first, plain(8, 8, 9));
  EXPECT_EQ(second, first);
}

TEST(split_arguments, may_be_shares_side_by_side_in_one_picture) {
  const bitmap secret = noise(4, 4, 1);
  bitmap both{16, 8};
  const gr::shares::view left{&both(0, 0), 8, 8, 16};
  const gr::shares::view right{&both(8, 0), 8, 8, 16};
  split(gr::on_cpu{}, numbered_key(1), scheme::blocks(), secret, {left, right});
  EXPECT_EQ(recover(scheme::blocks(), {left, right}), secret);
}

template <class Source, class = void>
constexpr bool can_split_under = false;
template <class Source>
constexpr bool can_split_under<Source, decltype(split(gr::on_cpu{}, std::declval<Source>(),
                                                      scheme::blocks(), bitmap{}, {}))> = true;
static_assert(can_split_under<gr::secret_key>);
static_assert(!can_split_under<gr::seed> && !can_split_under<u64>);
static_assert(!can_split_under<gr::generator<>> && !can_split_under<gr::generator<gr::xorwow>>);

}  // namespace
}  // namespace test
