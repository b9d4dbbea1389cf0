// Shares of a 4096x4096 secret, a byte a subpixel. Each item is a whole picture.
#include <curand_kernel.h>

#include <gridrand/shares.hpp>

#include "gpu_timing.cuh"

namespace bench {
namespace {

constexpr std::size_t secret_side = 4096;
constexpr std::size_t secret_pixels = secret_side * secret_side;

// The peer: one Philox block serves four pixels, and each row of their blocks is one store. Its
// engine is not fit for secrets, and its patterns have the slight bias of a plain multiply.
template <bool Streaming>
__global__ void split_by_curand(const uchar4* secret, uint2* first, uint2* second) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  curandStatePhilox4_32_10_t state;
  curand_init(1234, thread, 0, &state);
  const uint4 drawn = curand4(&state);
  const uchar4 own = secret[thread];
  const unsigned words[] = {drawn.x, drawn.y, drawn.z, drawn.w};
  const unsigned black[] = {own.x, own.y, own.z, own.w};
  unsigned upper[2] = {};
  unsigned lower[2] = {};
  unsigned flip[2] = {};
  for (int i = 0; i < 4; ++i) {
    const unsigned pattern = 0xCA9653U >> 4 * __umulhi(words[i], 6);
    upper[i / 2] |= ((pattern & 1) | (pattern & 2) << 7) << i % 2 * 16;
    lower[i / 2] |= ((pattern & 4) >> 2 | (pattern & 8) << 5) << i % 2 * 16;
    flip[i / 2] |= (black[i] != 0 ? 0x0101U : 0U) << i % 2 * 16;
  }
  constexpr unsigned across = secret_side / 4;
  const unsigned at = thread / across * 2 * across + thread % across;
  const auto store = [](uint2* to, uint2 row) {
    if constexpr (Streaming) {
      asm volatile("st.global.cs.v2.u32 [%0], {%1, %2};" ::"l"(to), "r"(row.x), "r"(row.y));
    } else {
      *to = row;
    }
  };
  store(first + at, {upper[0], upper[1]});
  store(first + at + across, {lower[0], lower[1]});
  store(second + at, {upper[0] ^ flip[0], upper[1] ^ flip[1]});
  store(second + at + across, {lower[0] ^ flip[0], lower[1] ^ flip[1]});
}

// The secret comes first in the buffer, and the shares after it.
gr::u8* random_secret() {
  gr::generator<> rng{gr::seed{1}};
  gr::fill(gr::on_cuda{}, rng, gr::integers<gr::u8>{0, 1}, buffer<gr::u8>(), secret_pixels);
  return buffer<gr::u8>();
}

void add_scheme(const std::string& key, const gr::shares::scheme& method) {
  add(key + "/gridrand", [=](benchmark::State& state) {
    gr::u8* const secret = random_secret();
    const std::size_t side = secret_side * method.side();
    std::vector<gr::shares::view> shares(method.shares());
    for (std::size_t i = 0; i < shares.size(); ++i) {
      shares[i] = {secret + secret_pixels + i * side * side, side, side};
    }
    const gr::secret_key chacha_key = gr::secret_key_from_os();
    time_calls(state, 1, 50, [&] {
      split(gr::on_cuda{}, chacha_key, method,
            gr::shares::const_view{secret, secret_side, secret_side}, shares);
    });
  });
}

template <bool Streaming>
void add_peer(const std::string& name) {
  add("shares-2-2/" + name, [](benchmark::State& state) {
    gr::u8* const secret = random_secret();
    time_calls(state, 1, 50, [&] {
      split_by_curand<Streaming><<<secret_pixels / 4 / 256, 256>>>(
          reinterpret_cast<uchar4*>(secret), reinterpret_cast<uint2*>(secret + secret_pixels),
          reinterpret_cast<uint2*>(secret + 5 * secret_pixels));
    });
  });
}

}  // namespace

void add_shares() {
  add_scheme("shares-2-2", gr::shares::scheme::blocks());
  add_scheme("shares-same-size", gr::shares::scheme::same_size());
  add_scheme("shares-2-3", gr::shares::scheme::blocks(2, 3));
  add_peer<false>("cuRAND Philox");
  add_peer<true>("cuRAND Philox, streaming stores");
}

}  // namespace bench
