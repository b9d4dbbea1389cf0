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

// For dealers of one word. One warp makes a tile of ChaCha20 blocks, and then neighbouring threads
// take neighbouring words, so that their stores join up.
template <class Dealer>
__global__ void __launch_bounds__(threads)
    deal_tiles(const __grid_constant__ job work, u32 blocks_in_a_row) {
  __shared__ u32 words[tile_blocks][block_words + 1];  // the spare word spreads the banks
  __shared__ u32 rows[tile_blocks];
  __shared__ u32 first_units[tile_blocks];

  // The turn passes from warp to warp, which shares the cipher among the schedulers.
  if (threadIdx.x / tile_blocks == blockIdx.x % (threads / tile_blocks)) {
    const u32 slot = threadIdx.x % tile_blocks;
    const u64 number = u64{blockIdx.x} * tile_blocks + slot;
    const auto y = static_cast<u32>(number / blocks_in_a_row);
    const auto index = static_cast<u32>(number % blocks_in_a_row);
    const auto block = chacha20::block(work.key, work.first_row + y, index, 0U);
    GRIDRAND_UNROLL
    for (u32 i = 0; i < block_words; ++i) words[slot][i] = block[i];
    rows[slot] = y;
    first_units[slot] = index * block_words;
  }
  __syncthreads();

  GRIDRAND_ROLLED
  for (u32 slot = threadIdx.x / block_words; slot < tile_blocks; slot += threads / block_words) {
    const u32 unit = first_units[slot] + threadIdx.x % block_words;
    if (rows[slot] >= work.secret.height || unit >= detail::units_in_a_row<Dealer>(work)) continue;
    gridrand::detail::word_reader next{&words[slot][threadIdx.x % block_words]};
    Dealer::deal(work, rows[slot], unit, next);
  }
}

__global__ void __launch_bounds__(threads) deal_shuffles(const __grid_constant__ job work) {
  using dealer = detail::shuffle_dealer;
  const u64 pixel = u64{blockIdx.x} * threads + threadIdx.x;
  const u64 y = pixel / work.secret.width;
  const u64 x = pixel % work.secret.width;
  if (y >= work.secret.height) return;
  generator<chacha20> rng{work.key, sequence{work.first_row + y},
                          position{x * dealer::words(work)}};
  dealer::deal(work, static_cast<u32>(y), static_cast<u32>(x), rng);
}

template <class Dealer>
void launch(on_cuda place, const job& work, Dealer /*dealer*/) {
  const u32 in_a_row = (detail::units_in_a_row<Dealer>(work) + block_words - 1) / block_words;
  const u64 tiles = (work.secret.height * in_a_row + tile_blocks - 1) / tile_blocks;
  gridrand::detail::start(deal_tiles<Dealer>, place, tiles, threads, work, in_a_row);
}

void launch(on_cuda place, const job& work, detail::shuffle_dealer /*dealer*/) {
  const u64 pixels = work.secret.width * work.secret.height;
  gridrand::detail::start(deal_shuffles, place, (pixels + threads - 1) / threads, threads, work);
}

void refuse_capture(on_cuda place) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  gridrand::detail::check_cuda(cudaStreamIsCapturing(place.stream, &capture),
                               "querying the stream");
  if (capture != cudaStreamCaptureStatusNone) {
    throw std::logic_error{"a split cannot be captured: each replay would use its key again"};
  }
}

}  // namespace

void split(on_cuda place, const secret_key& key, const scheme& method, const pictures& input,
           const std::vector<view>& shares, u64 first_row) {
  using gridrand::detail::check_cuda_fill;
  const job work = detail::make_job(key, method, input, shares, first_row);
  refuse_capture(place);
  if (work.empty()) return;
  check_cuda_fill(place, nullptr, false,
                  {work.secret.pixels, work.covers[0].pixels, work.covers[1].pixels});
  for (const view& share : shares) check_cuda_fill(place, share.pixels, false);
  detail::with_dealer(work, [&](auto dealer) { launch(place, work, dealer); });
}

}  // namespace gridrand::shares
