// Fills long enough for the kernels' larger shapes, against the CPU's.
#include "support/back_ends.hpp"

namespace test {
namespace {

using long_cuda_fills = gpu_test;

void expect_the_bytes_of_the_cpu(const subject& law, const address& at, u64 count) {
  const buffer wanted{gr::on_cpu{}, (count + 9) * law.bytes};
  const buffer got{gr::on_cuda{}, (count + 9) * law.bytes};
  law.fill(gr::on_cpu{}, at, wanted.data(), count, whole(count));
  law.fill(gr::on_cuda{}, at, got.data(), count, whole(count));
  EXPECT_TRUE(same_bytes(got.read(), wanted.read())) << law.name << " at " << at;
}

TEST_F(long_cuda_fills, from_the_start_of_a_block_equal_the_cpus) {
  for (const subject& law : subjects()) {
    // The other engines have no kernel that needs the start of a block.
    if (law.name.rfind("philox ", 0) == 0) expect_the_bytes_of_the_cpu(law, {1, 2, 16}, 4200003);
  }
}

TEST_F(long_cuda_fills, of_several_tiles_a_warp_equal_the_cpus) {
  bool aligned = false;
  for (const subject& law : few_subjects()) {
    aligned = !aligned;
    expect_the_bytes_of_the_cpu(law, {1, 2, aligned ? 16U : 3U}, 70000003 / law.words);
  }
}

// The longest spans and pieces, which take several passes of the queue and whole runs.
TEST_F(long_cuda_fills, of_the_longest_spans_equal_the_cpus) {
  for (const std::string& engine : engine_names()) {
    expect_the_bytes_of_the_cpu(subject_of({"poisson", "u8", {{25}}, engine}), {1, 2, 777},
                                140000003);
  }
}

// Through each kernel, and with a table that an earlier fill has left.
TEST_F(long_cuda_fills, of_small_counts_from_a_table_equal_the_cpus) {
  const recipe laws[] = {{"poisson", "u32", {{10}}, "philox"},
                         {"poisson", "i64", {{19.99}}, "philox"},
                         {"poisson", "u8", {{1e-3}}, "philox"},
                         {"poisson", "i32", {{3}}, "philox-sfc32"},
                         {"binomial", "i32", {{30, 0.9}}, "philox"},
                         {"hypergeometric", "i64", {{40, 40, 39}}, "chacha20"}};
  for (const auto& name : laws) {
    expect_the_bytes_of_the_cpu(subject_of(name), {1, 2, 16}, 9000001);
    expect_the_bytes_of_the_cpu(subject_of(name), {1, 2, (u64{1} << 34) - 4001}, 70001);
  }
}

// Each row meets the blocks and the addresses differently, and one of them has the carry.
TEST_F(long_cuda_fills, of_wide_rows_equal_the_cpus) {
  constexpr u64 pitch = 5003;
  const gr::slice part{{1, 33, 40}, {7, 5000, 6001}};
  for (const subject& law : subjects()) {
    const address at{1, 2, (u64{1} << 34) - 20000 * law.words - 1};
    const buffer wanted{gr::on_cpu{}, 34 * pitch * law.bytes};
    const buffer got{gr::on_cuda{}, 34 * pitch * law.bytes};
    law.fill(gr::on_cpu{}, at, wanted.data(), pitch, part);
    law.fill(gr::on_cuda{}, at, got.data(), pitch, part);
    EXPECT_TRUE(same_bytes(got.read(), wanted.read())) << law.name;
  }
}

}  // namespace
}  // namespace test
