#include <algorithm>

#include "support/back_ends.hpp"

namespace test {
namespace {

using kernel_sharing = gpu_test;
constexpr gr::on_cuda gpu{};
constexpr u32 most_draws = 12;
constexpr u64 untouched = 0xA5A5A5A5A5A5A5A5;

__global__ void in_turns(gr::generator<> rng, double* out, u32 rounds) {
  const u32 rank = blockIdx.x * blockDim.x + threadIdx.x;
  const u32 size = gridDim.x * blockDim.x;
  gr::take_turns turns{rng, rank, size};
  for (u32 round = 0; round < rounds; ++round)
    out[round * size + rank] = turns.draw(gr::normal<>{});
}

TEST_F(kernel_sharing, turns_rebuild_one_sequence) {
  auto rng = generator_at({1, 2, 3});
  const buffer out{gpu, sizeof(double) * 5 * 96 * 7};
  in_turns<<<5, 96>>>(rng, out.data<double>(), 7);
  EXPECT_TRUE(out.read<double>() == draws(rng, gr::normal<>{}, 5 * 96 * 7));
}

// Lanes draw different numbers of values, from two branches, one of which waits.
template <class Engine>
__device__ void draw_divergently(gr::shared_sequence<Engine>& cursor, u32 rank, u64* out) {
  for (u32 i = 0; i < rank * 7 % (most_draws + 1); ++i) {
    if ((rank + i) % 3 == 0) {
      __nanosleep(rank % 50);
      out[i] = cursor.draw(gr::bits<u64>{});
    } else {
      out[i] = cursor.draw(gr::bits<u64>{});
    }
  }
}

// Neighbouring lanes hold different cursors.
template <class Engine>
__global__ void from_global(gr::shared_sequence<Engine>* cursors, u32 count, u64* out) {
  const u32 rank = blockIdx.x * blockDim.x + threadIdx.x;
  const u32 each = gridDim.x * blockDim.x / count;
  draw_divergently(cursors[rank % count], rank,
                   out + (rank % count * each + rank / count) * most_draws);
}

template <class Engine>
__global__ void from_shared(gr::generator<Engine> rng, u64* out, u64* end) {
  __shared__ gr::shared_sequence<Engine> cursor;
  const u32 rank = threadIdx.y * blockDim.x + threadIdx.x;
  if (rank == 0) cursor.reset(rng);
  __syncthreads();
  draw_divergently(cursor, rank, out + rank * most_draws);
  __syncthreads();
  if (rank == 0) *end = cursor.rest().position();
}

template <class Engine>
void expect_each_value_once(std::vector<u64> taken, gr::generator<Engine> rng, u64 end) {
  taken.erase(std::remove(taken.begin(), taken.end(), untouched), taken.end());
  ASSERT_GT(taken.size(), 100U);
  std::vector<u64> wanted = draws(rng, gr::bits<u64>{}, taken.size());
  std::sort(taken.begin(), taken.end());
  std::sort(wanted.begin(), wanted.end());
  EXPECT_TRUE(taken == wanted);
  EXPECT_EQ(end, rng.position());
}

template <class Engine>
void check_global_cursors(u32 count) {
  using cursor = gr::shared_sequence<Engine>;
  constexpr std::size_t slots = std::size_t{60} * 100 * most_draws;
  std::vector<cursor> starts;
  starts.reserve(count);
  for (u32 i = 0; i < count; ++i) starts.emplace_back(generator_at<Engine>({1, i, 3}));
  const buffer cursors{gpu, count * sizeof(cursor)};
  const buffer out{gpu, slots * sizeof(u64)};
  cudaMemcpy(cursors.data(), starts.data(), count * sizeof(cursor), cudaMemcpyHostToDevice);
  from_global<<<60, 100>>>(cursors.data<cursor>(), count, out.data<u64>());

  const std::vector<u64> taken = out.read<u64>();
  for (u32 i = 0; i < count; ++i) {
    const u64* first = taken.data() + i * slots / count;
    expect_each_value_once({first, first + slots / count}, starts[i].rest(),
                           cursors.read<cursor>()[i].rest().position());
  }
}

TEST_F(kernel_sharing, cursors_in_global_memory_hand_out_each_value_once) {
  check_global_cursors<gr::philox>(1);
  check_global_cursors<gr::philox>(5);
  check_global_cursors<gr::chacha20>(3);
}

TEST_F(kernel_sharing, a_cursor_in_shared_memory_hands_out_each_value_once) {
  const auto rng = generator_at({4, 5, 7});
  const buffer out{gpu, sizeof(u64) * 23 * 11 * most_draws};
  const buffer end{gpu, sizeof(u64)};
  from_shared<<<1, dim3{23, 11}>>>(rng, out.data<u64>(), end.data<u64>());
  expect_each_value_once(out.read<u64>(), rng, end.read<u64>()[0]);
}

}  // namespace
}  // namespace test
