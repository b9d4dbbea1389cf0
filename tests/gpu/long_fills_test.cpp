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
  for (const subject& law : subjects()) expect_the_bytes_of_the_cpu(law, {1, 2, 16}, 5000003);
}

TEST_F(long_cuda_fills, of_several_tiles_a_warp_equal_the_cpus) {
  // A stride that meets each engine and each budget of words.
  for (std::size_t i = 0; i < subjects().size(); i += 3) {
    const subject& law = subjects()[i];
    expect_the_bytes_of_the_cpu(law, {1, 2, i % 2 == 0 ? 16U : 3U}, 70000003 / law.words);
  }
}

}  // namespace
}  // namespace test
