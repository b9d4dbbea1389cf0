// cuRANDDx and CCCL's engines in the loops of gpu_loops.cuh, where the build found their headers.
#if defined(HAVE_CURANDDX)
#include <curanddx.hpp>
#endif
#if defined(HAVE_CCCL_RANDOM)
#include <cuda/random>
#include <cuda/std/random>
#endif

#include "gpu_loops.cuh"

namespace bench {
namespace {

#if defined(HAVE_CURANDDX)

/// It gives four values a call, so it has only the unrolled loop.
template <unsigned Rounds>
struct curanddx_source : started_in_kernel {
  using generator =
      decltype(curanddx::Generator<curanddx::philox4_32>() + curanddx::PhiloxRounds<Rounds>() +
               curanddx::SM<900>() + curanddx::Thread());

  __device__ static generator start(const void* /*stored*/, gr::u64 key, gr::u64 position) {
    return generator(key, thread_index(), position);
  }
};

struct sum_four_words : job<unsigned, 4> {
  template <class Generator>
  __device__ void operator()(Generator& rng, unsigned& sum) const {
    const uint4 words = curanddx::uniform_bits<unsigned>{}.generate4(rng);
    sum += words.x + words.y + words.z + words.w;
  }
};

struct sum_four_normals : job<float, 4> {
  template <class Generator>
  __device__ void operator()(Generator& rng, float& sum) const {
    const float4 z = curanddx::normal<float, curanddx::box_muller>{0, 1}.generate4(rng);
    sum += z.x + z.y + z.z + z.w;
  }
};

template <unsigned Rounds>
void add_curanddx() {
  const std::string who = "cuRANDDx Philox, " + std::to_string(Rounds) + " rounds";
  add_loop<curanddx_source<Rounds>, sum_four_words, loop::unrolled>("words", who);
  add_loop<curanddx_source<Rounds>, sum_four_normals, loop::unrolled>("normals", who);
}

#endif
#if defined(HAVE_CCCL_RANDOM)

/// A thread has a seed of its own, which is the cheapest start that these engines offer.
template <class Engine>
struct cccl_source : started_in_kernel {
  struct generator {
    Engine engine;
    cuda::std::normal_distribution<float> normal;  // it keeps a spare value
  };

  __device__ static generator start(const void* /*stored*/, gr::u64 key, gr::u64 position) {
    generator made{Engine(key + thread_index()), {}};
    made.engine.discard(position);
    return made;
  }
  __device__ static unsigned word(generator& rng) { return static_cast<unsigned>(rng.engine()); }
  __device__ static float normal(generator& rng, float mean, float stddev) {
    return mean + stddev * rng.normal(rng.engine);
  }
  __device__ static float unit(generator& rng) {
    return cuda::std::uniform_real_distribution<float>{}(rng.engine);
  }
  __device__ static float exp(float x) { return expf(x); }
};

#endif

}  // namespace

void add_other_loops() {
#if defined(HAVE_CURANDDX)
  add_curanddx<10>();
  add_curanddx<7>();
#endif
#if defined(HAVE_CCCL_RANDOM)
  add_loops_of<cccl_source<cuda::pcg64>>("CCCL pcg64");
  add_loops_of<cccl_source<cuda::std::philox4x32>>("CCCL philox4x32");
#endif
}

}  // namespace bench
