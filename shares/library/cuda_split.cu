#include <stdexcept>

#include <gridrand/fill/cuda.hpp>
#include <gridrand/fill/kernels/start.cuh>

#include "dealers.hpp"

namespace gridrand::shares {
namespace {

using detail::job;

constexpr u32 threads = 256;
constexpr u32 tile_blocks = 32;
constexpr u32 block_words = chacha20::block_words;

// The unit that takes word `index` of a tile. Each row starts on a new ChaCha20 block.
struct address {
  u32 y;
  u32 unit;

  __device__ static address of(u32 index, u32 blocks_in_a_row) {
    const u32 block = blockIdx.x * tile_blocks + index / block_words;
    return {block / blocks_in_a_row, block % blocks_in_a_row * block_words + index % block_words};
  }
};

// One warp makes a tile of ChaCha20 blocks, and then neighbouring threads take neighbouring words,
// so that their stores join up.
__global__ void __launch_bounds__(threads)
    deal_pairs(const __grid_constant__ job work, u32 blocks_in_a_row) {
  using dealer = detail::pair_dealer;
  constexpr int turns = tile_blocks * block_words / threads;
  __shared__ u32 words[tile_blocks][block_words + 1];  // the spare word spreads the banks

  const auto exists = [&](address at) {
    return at.y < work.secret.height && at.unit < detail::units_in_a_row<dealer>(work);
  };
  array<address, turns> own;
  array<decltype(dealer::read(work, 0, 0)), turns> inputs{};
  GRIDRAND_UNROLL
  for (int i = 0; i < turns; ++i) {
    own[i] = address::of(threadIdx.x + i * threads, blocks_in_a_row);
    if (exists(own[i])) inputs[i] = dealer::read(work, own[i].y, own[i].unit);
  }

  // The task passes from warp to warp, which shares the cipher among the schedulers.
  if (threadIdx.x / tile_blocks == blockIdx.x % (threads / tile_blocks)) {
    const u32 slot = threadIdx.x % tile_blocks;
    const address at = address::of(slot * block_words, blocks_in_a_row);
    const auto block = chacha20::block(work.key, work.first_row + at.y, at.unit / block_words, 0U);
    GRIDRAND_UNROLL
    for (int i = 0; i < chacha20::block_words; ++i) words[slot][i] = block[i];
  }
  __syncthreads();

  GRIDRAND_UNROLL
  for (int i = 0; i < turns; ++i) {
    const u32 index = threadIdx.x + i * threads;
    gridrand::detail::word_reader next{&words[index / block_words][index % block_words]};
    if (exists(own[i])) dealer::deal(work, own[i].y, own[i].unit, inputs[i], next);
  }
}

constexpr u32 run_threads = 128;
constexpr u32 run_words = run_threads * block_words;

// For dealers of a pixel at a time. Each thread makes a ChaCha20 block, and then they share a run
// of one row's pixels.
template <class Dealer>
__global__ void __launch_bounds__(run_threads)
    deal_runs(const __grid_constant__ job work, u32 run_pixels, u32 runs_in_a_row) {
  alignas(16) __shared__ array<u32, block_words> blocks[run_threads];
  const u32 y = blockIdx.x / runs_in_a_row;
  const u32 first = blockIdx.x % runs_in_a_row * run_pixels;
  const u32 count =
      gridrand::detail::lesser(run_pixels, detail::units_in_a_row<Dealer>(work) - first);
  const u32 words = Dealer::words(work);
  if (threadIdx.x * block_words < count * words) {
    const u64 block = u64{first} * words / block_words + threadIdx.x;
    blocks[threadIdx.x] = gridrand::detail::block_at<chacha20>(work.key, work.first_row + y, block);
  }
  __syncthreads();

  for (u32 i = threadIdx.x; i < count; i += run_threads) {
    gridrand::detail::word_reader next{reinterpret_cast<const u32*>(blocks) + i * words};
    Dealer::deal(work, y, first + i, Dealer::read(work, y, first + i), next);
  }
}

// For shuffles so long that a pixel takes whole blocks by itself.
__global__ void __launch_bounds__(threads) deal_shuffles(const __grid_constant__ job work) {
  using dealer = detail::shuffle_dealer;
  const u64 pixel = u64{blockIdx.x} * threads + threadIdx.x;
  const auto y = static_cast<u32>(pixel / work.secret.width);
  const auto x = static_cast<u32>(pixel % work.secret.width);
  if (y >= work.secret.height) return;
  generator<chacha20> rng{work.key, sequence{work.first_row + y},
                          position{u64{x} * dealer::words(work)}};
  dealer::deal(work, y, x, dealer::read(work, y, x), rng);
}

void launch(on_cuda place, const job& work, detail::pair_dealer /*dealer*/) {
  using dealer = detail::pair_dealer;
  const u32 in_a_row = (detail::units_in_a_row<dealer>(work) + block_words - 1) / block_words;
  const u64 tiles = (work.secret.height * in_a_row + tile_blocks - 1) / tile_blocks;
  if (tiles * tile_blocks > UINT32_MAX) throw std::length_error{"split this secret in bands"};
  gridrand::detail::start(deal_pairs, place, tiles, threads, work, in_a_row);
}

template <class Dealer>
void launch(on_cuda place, const job& work, Dealer /*dealer*/) {
  if (Dealer::words(work) > block_words) {
    const u64 pixels = work.secret.width * work.secret.height;
    gridrand::detail::start(deal_shuffles, place, (pixels + threads - 1) / threads, threads, work);
    return;
  }
  // So many pixels take whole blocks of words.
  const u32 run_pixels = run_words / Dealer::words(work) / block_words * block_words;
  const u32 in_a_row = (detail::units_in_a_row<Dealer>(work) - 1) / run_pixels + 1;
  gridrand::detail::start(deal_runs<Dealer>, place, work.secret.height * in_a_row, run_threads,
                          work, run_pixels, in_a_row);
}

}  // namespace

void split(on_cuda place, const secret_key& key, const scheme& method, const pictures& input,
           const std::vector<view>& shares, u64 first_row) {
  using gridrand::detail::check_cuda_fill;
  const job work = detail::make_job(key, method, input, shares, first_row);
  gridrand::detail::refuse_capture(
      place, "a split cannot be captured: each replay would use its key again");
  if (work.empty()) return;
  check_cuda_fill(place, nullptr, false,
                  {work.secret.pixels, work.covers[0].pixels, work.covers[1].pixels});
  for (const view& share : shares) check_cuda_fill(place, share.pixels, false);
  detail::with_dealer(work, [&](auto dealer) { launch(place, work, dealer); });
}

}  // namespace gridrand::shares
