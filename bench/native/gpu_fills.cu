// gridrand's bulk fills, and the limit that no fill can pass.
#include "gpu_timing.cuh"

namespace bench {
namespace {

constexpr int calls = 5;
constexpr gr::seed seed{1234};

// Words that differ, since memory can move constant data faster than a fill's.
__global__ void only_store(uint4* out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = {i * 0x9E3779B9U, i * 0x85EBCA6BU, i * 0xC2B2AE35U, i * 0x27D4EB2FU};
}

template <class Engine, class Distribution>
void add_fill(const std::string& name, gr::generator<Engine> start, Distribution law,
              int misalignment = 0) {
  using value = typename Distribution::result_type;
  add(name + "/gridrand", buffer_bytes, calls, [=] {
    gr::generator<Engine> rng = start;
    gr::fill(gr::on_cuda{}, rng, law, buffer<value>() + misalignment, buffer_bytes / sizeof(value));
  });
}

}  // namespace

void add_fills() {
  add("store/limit", buffer_bytes, calls,
      [] { only_store<<<buffer_bytes / sizeof(uint4) / 256, 256>>>(buffer<uint4>()); });

  const gr::generator<> philox{seed};
  const gr::normal<float> normal{0, 1};
  add_fill("bits", philox, gr::bits<>{});
  add_fill("uniform-f32", philox, gr::uniform<float>{});
  add_fill("uniform-f64", philox, gr::uniform<double>{});
  add_fill("normal-f32", philox, normal);
  add_fill("normal-f64", philox, gr::normal<double>{});
  add_fill("exponential-f32", philox, gr::exponential<float>{});
  add_fill("exponential-f64", philox, gr::exponential<double>{});
  add_fill("xorwow-bits", gr::generator<gr::xorwow>{seed}, gr::bits<>{});
  add_fill("chacha20-bits", gr::generator<gr::chacha20>{gr::secret_key_from_os()}, gr::bits<>{});

  using fast = gr::generator<gr::philox_sfc32>;
  add_fill("sfc32-bits", fast{seed}, gr::bits<>{});
  add_fill("sfc32-uniform-f32", fast{seed}, gr::uniform<float>{});
  add_fill("sfc32-normal-f32", fast{seed}, normal);
  add_fill("sfc32-normal-f64", fast{seed}, gr::normal<double>{});
  add_fill("sfc32-odd", fast{seed, gr::sequence{0}, gr::position{777}}, normal, 1);

  add_fill("odd-position", gr::generator<>{seed, gr::sequence{0}, gr::position{1}}, normal);
  add_fill("odd-pointer", philox, normal, 1);
  add("device-generator/gridrand", [=](benchmark::State& state) {
    gr::device_generator<> rng{philox};
    time_calls(state, buffer_bytes, calls, [&] {
      gr::fill(gr::on_cuda{}, rng, normal, buffer<float>(), buffer_bytes / sizeof(float));
    });
  });
  add("slice/gridrand", buffer_bytes, calls, [=] {
    constexpr gr::u64 side = 1 << 15;
    gr::generator<> rng = philox;
    gr::fill_slice(gr::on_cuda{}, rng, normal, buffer<float>(), side,
                   {{0, side, side}, {side, side, 3 * side + 1}});
  });
  add("small-fill/gridrand", [=](benchmark::State& state) {
    gr::generator<> rng = philox;
    time_calls(state, 1, 2000,
               [&] { gr::fill(gr::on_cuda{}, rng, gr::uniform<float>{}, buffer<float>(), 4096); });
  });
}

}  // namespace bench
