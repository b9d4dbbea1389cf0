#include "support/back_ends.hpp"

namespace test {
namespace {

class shuffles : public back_end_test {
 protected:
  template <class T>
  void expect_entries(u64 size, u64 first, u64 count) {
    auto rng = generator_at({size});
    const gr::permutation order{rng, size};
    std::vector<T> wanted(count);
    for (u64 i = 0; i < count; ++i) wanted[i] = static_cast<T>(order[first + i]);
    std::vector<u8> bytes = bytes_of(wanted);
    bytes.resize(bytes.size() + 16, buffer::guard);
    const buffer out{place, bytes.size()};
    std::visit([&](auto where) { gr::fill_permutation(where, order, out.data<T>(), count, first); },
               place);
    EXPECT_TRUE(same_bytes(out.read(), bytes)) << size;
  }

  template <class T>
  void expect_sample(u64 size, u64 count) {
    const std::vector<u32> words = next_words(generator_at({1}), size * sizeof(T));
    std::vector<T> items(size);
    std::copy(words.begin(), words.end(), reinterpret_cast<u8*>(items.data()));
    auto rng = generator_at<gr::chacha20>({});
    auto after = rng;
    const gr::permutation order{after, size};
    std::vector<T> wanted(count);
    for (u64 i = 0; i < count; ++i) wanted[i] = items[order[i]];

    const buffer in{place, items};
    const buffer out{place, count * sizeof(T)};
    std::visit(
        [&](auto where) {
          count == size ? gr::shuffle(where, rng, in.data<T>(), out.data<T>(), size)
                        : gr::sample(where, rng, in.data<T>(), size, out.data<T>(), count);
        },
        place);
    EXPECT_TRUE(same_bytes(out.read(), bytes_of(wanted))) << sizeof(T);
    EXPECT_EQ(rng, after);
  }
};

ON_EACH_BACK_END(shuffles);

TEST_P(shuffles, in_bulk_equal_the_entries_one_by_one) {
  for (const u64 size : {0, 1, 5, 16, 17, 33, 65, 129, 200, 255, 256}) {
    expect_entries<u8>(size, 0, size);
  }
  expect_entries<u8>(200, 7, 190);
  expect_entries<gr::u16>(1000, 3, 997);
  expect_entries<i32>(131073, 0, 131073);
  expect_entries<u32>(100000000, 0, 1000);
  expect_entries<u64>(top, top - 999, 999);
  expect_entries<i64>(u64{1} << 63, u64{1} << 40, 999);
}

TEST_P(shuffles, and_samples_move_items_of_any_size) {
  expect_sample<u32>(70001, 70001);
  expect_sample<u64>(10, 10);
  expect_sample<std::array<u8, 3>>(5000, 300);
  expect_sample<std::array<u64, 3>>(5000, 1);
}

TEST_P(shuffles, refuse_by_name_and_change_nothing) {
  auto rng = generator_at({});
  const buffer memory{place, 1000};
  u8* const data = memory.data();
  std::visit(
      [&](auto where) {
        const auto complaint = [](const auto& action) {
          return message_of<std::invalid_argument>(action);
        };
        EXPECT_TRUE(
            mentions(complaint([&] { gr::shuffle(where, rng, data, data + 99, 100); }), "overlap"));
        EXPECT_TRUE(mentions(complaint([&] { gr::sample(where, rng, data, 5, data + 9, 6); }),
                             "do not fit in a size of 5"));
        auto other = rng;
        const gr::permutation order{other, 257};
        EXPECT_TRUE(mentions(complaint([&] { gr::fill_permutation(where, order, data, 1); }),
                             "too large for the type"));
      },
      place);
  EXPECT_EQ(rng.position(), 0U);
  EXPECT_TRUE(same_bytes(memory.read(), std::vector<u8>(1000, buffer::guard)));
}

}  // namespace
}  // namespace test
