// What every back end owes: a fill equals a loop of draws, however it is cut, placed or aligned.
#include <algorithm>
#include <known_answers/fills.hpp>
#include <known_answers/host.hpp>
#include <known_answers/table.hpp>

#include "support/back_ends.hpp"

namespace test {
namespace {

class fills : public back_end_test {
 protected:
  /// Fills `lengths` one after another, `margin` values into a buffer with guards on both sides.
  testing::AssertionResult equals_draws(const subject& law, address at,
                                        const std::vector<u64>& lengths, std::size_t margin = 16) {
    u64 count = 0;
    for (const u64 length : lengths) count += length;
    std::vector<u8> wanted(margin * law.bytes, buffer::guard);
    const std::vector<u8> values = law.draws(at, count);
    wanted.insert(wanted.end(), values.begin(), values.end());
    wanted.resize(wanted.size() + 64, buffer::guard);

    const address start = at;
    const buffer memory{place, wanted.size()};
    u8* out = memory.data() + margin * law.bytes;
    for (const u64 length : lengths) {
      at.position = law.fill(place, at, out, length, whole(length));
      out += length * law.bytes;
    }
    EXPECT_EQ(at.position, start.position + count * law.words);
    return same_bytes(memory.read(), wanted)
           << " for " << count << " of " << law.name << " at " << start << ", margin " << margin;
  }

  /// `all` is the whole array, as draws make it.
  void expect_part(const subject& law, const address& at, const std::vector<u8>& all,
                   const gr::slice& part, std::size_t pitch) {
    std::vector<u8> wanted((part.rows.count * pitch + 1) * law.bytes, buffer::guard);
    for (u64 row = 0; row < part.rows.count; ++row) {
      const u64 first = (part.rows.first + row) * part.columns.total + part.columns.first;
      std::copy_n(all.data() + first * law.bytes, part.columns.count * law.bytes,
                  wanted.data() + row * pitch * law.bytes);
    }
    const buffer memory{place, wanted.size()};
    EXPECT_EQ(law.fill(place, at, memory.data(), pitch, part),
              at.position + all.size() / law.bytes * law.words);
    EXPECT_TRUE(same_bytes(memory.read(), wanted)) << law.name << " at " << at;
  }
};

ON_EACH_BACK_END(fills);

TEST_P(fills, meet_the_known_answers) {
  const buffer memory{place, gr::known::most_bytes};
  for (const gr::known::answer& answer : gr::known::answers) {
    const auto read = [&] { return memory.read(); };
    EXPECT_EQ(gr::known::digest_of_fill(answer, place, memory.data(), read), answer.digest)
        << gr::known::describe(answer);
  }
}

TEST_P(fills, of_any_length_and_alignment_stay_inside_their_output) {
  for (const subject& law : subjects()) {
    for (const u64 length : {0, 1, 3, 55}) {
      for (const std::size_t margin : {16, 17, 18, 19}) {
        ASSERT_TRUE(equals_draws(law, {}, {length}, margin));
      }
    }
  }
}

TEST_P(fills, that_are_shorter_are_prefixes) {
  for (const subject& law : few_subjects()) {
    for (const u64 length : {40960, 40961, 163841}) ASSERT_TRUE(equals_draws(law, {}, {length}));
    for (const std::size_t margin : {16, 17, 18, 19}) {
      ASSERT_TRUE(equals_draws(law, {}, {104729}, margin));
    }
  }
}

TEST_P(fills, at_an_offset_equal_skipping_values) {
  for (const subject& law : subjects()) {
    for (const u64 offset : {u64{1}, u64{3}, u64{11}, (u64{1} << 32) + 1}) {
      ASSERT_TRUE(equals_draws(law, {1234, 5, offset * law.words}, {1500}));
    }
  }
}

TEST_P(fills, carry_into_the_high_word_of_the_counter) {
  for (const subject& law : few_subjects()) {
    for (const int bit : {34, 36, 42}) {
      for (const u64 before : {4, 16, 208, 2001}) {
        ASSERT_TRUE(equals_draws(law, {1, 2, (u64{1} << bit) - before}, {2500}));
      }
    }
  }
}

// Vectors take many runs at once, so there the carry must fall inside a long fill.
TEST_P(fills, carry_into_the_high_word_among_many_runs) {
  for (const subject& law : few_subjects()) {
    ASSERT_TRUE(equals_draws(law, {1, 2, (u64{1} << 42) - 21001}, {40000 / law.words}));
    ASSERT_TRUE(equals_draws(law, {1, 2, 0 - 40000 / law.words * law.words}, {40000 / law.words}));
  }
}

TEST_P(fills, split_offset_and_misaligned_at_random_equal_draws) {
  chance random;
  for (int trial = 0; trial < 1500; ++trial) {
    std::vector<u64> lengths(1 + random.below(4));
    for (u64& length : lengths) length = random.below(u64{2} << random.below(13));
    address at = random.address_with_room(1000000);
    if (trial % 3 == 0) at.position &= ~u64{15};
    ASSERT_TRUE(equals_draws(subjects()[trial % subjects().size()], at, lengths, random.below(33)));
  }
}

TEST_P(fills, long_enough_for_several_threads_equal_draws) {
  for (const subject& law : few_subjects()) {
    ASSERT_TRUE(equals_draws(law, {7, 8, 9}, {900001 / law.words}));
  }
}

TEST_P(fills, reach_the_last_position_and_go_no_further) {
  for (const subject& law : subjects()) {
    const address at{1, 2, 0 - 100 * law.words};
    ASSERT_TRUE(equals_draws(law, at, {100}));
    const buffer memory{place, 101 * law.bytes};
    EXPECT_THROW(law.fill(place, at, memory.data(), 101, whole(101)), std::out_of_range);
    EXPECT_TRUE(same_bytes(memory.read(), std::vector<u8>(101 * law.bytes, buffer::guard)));
  }
}

TEST_P(fills, of_the_parts_of_an_array_equal_the_whole) {
  constexpr u64 rows = 496;
  constexpr u64 columns = 1001;
  const auto share = [](u64 total, u64 index, u64 parts) {
    const u64 first = total * index / parts;
    return gr::axis{first, total * (index + 1) / parts - first, total};
  };
  for (const subject& law : few_subjects()) {
    if (law.words > 3) continue;  // the random slices below have these
    const std::vector<u8> all = law.draws({}, rows * columns);
    for (const u64 parts : {3, 8}) {
      for (u64 i = 0; i < parts; ++i) {
        expect_part(law, {}, all, {share(rows, i, parts), {0, columns, columns}}, columns);
        const gr::axis strip = share(columns, i, parts);
        expect_part(law, {}, all, {{0, rows, rows}, strip}, strip.count + i % 2 * 5);
      }
    }
  }
}

TEST_P(fills, of_random_slices_equal_the_whole) {
  chance random;
  const auto any_axis = [&](u64 total) {
    const u64 first = random.below(total + 1);
    return gr::axis{first, random.below(total - first + 1), total};
  };
  for (int trial = 0; trial < 600; ++trial) {
    const subject& law = subjects()[trial % subjects().size()];
    gr::slice part{any_axis(random.below(40)), any_axis(16 * random.below(100) + trial % 2)};
    address at = random.address_with_room(1000000);
    if (trial % 4 == 0) {
      at.position &= ~u64{15};
      part.columns.first &= ~u64{15};
    }
    expect_part(law, at, law.draws(at, part.rows.total * part.columns.total), part,
                part.columns.count + random.below(3));
  }
}

TEST_P(fills, refuse_a_bad_slice_by_name) {
  const subject& law = subjects().front();
  const buffer memory{place, 1024};
  const auto complaint = [&](void* out, std::size_t pitch, const gr::slice& part) {
    return message_of<std::logic_error>([&] { law.fill(place, {}, out, pitch, part); });
  };
  EXPECT_TRUE(mentions(complaint(memory.data(), 4, {{3, 2, 4}, {0, 4, 4}}), "2 rows from index 3"));
  EXPECT_TRUE(mentions(complaint(memory.data(), 4, {{0, 1, 1}, {top, 2, 4}}), "2 columns"));
  EXPECT_TRUE(mentions(complaint(memory.data(), 3, {{0, 2, 2}, {0, 4, 4}}), "overlap"));
  EXPECT_TRUE(mentions(complaint(nullptr, 4, whole(4)), "null"));
  EXPECT_TRUE(mentions(complaint(memory.data(), top, whole(top)), "address space"));
  EXPECT_TRUE(mentions(complaint(memory.data(), 1, {{0, 1, top}, {0, 1, top}}), "last position"));
  EXPECT_EQ(complaint(nullptr, 0, whole(0)), "nothing thrown");
  EXPECT_TRUE(same_bytes(memory.read(), std::vector<u8>(1024, buffer::guard)));
}

}  // namespace
}  // namespace test
