// A Python function as the driver's kernels see it. NVRTC compiles this, and the linker joins it to
// what numba-cuda-mlir made of the function. All of it is then inlined, and the pointers vanish.
#pragma once

#include <gridrand/monte_carlo/kernel.cuh>

#include "draw.hpp"

extern "C" {
__device__ void gridrand_sample(void* source, void* tally, const void* reals, const void* wholes,
                                const void* addresses, const void* tables, double* outputs);

// Where numba-cuda-mlir notes that some thread has raised an exception.
extern __device__ int __numba_cuda_mlir_error_code;
}

namespace gridrand::python {

namespace mc = monte_carlo;

/// The function is compiled once, and an antithetic pair calls it with two types of source.
template <class Method>
struct lent_source {
  using own = mc::detail::source_of<Method>;

  __device__ explicit lent_source(own& given) : source{&given} {}

  template <class Law>
  __device__ __forceinline__ auto draw(const Law& law) {
    return source->draw(law);
  }

  own* source;
  bool is_faulty = false;
};

template <class Engine>
struct lent_source<mc::antithetic<Engine>> {
  __device__ explicit lent_source(generator<Engine>& given) : first{&given} {}
  __device__ explicit lent_source(mc::detail::mirrored_source<Engine>& given)
      : second{&given}, is_second{true} {}

  template <class Law>
  __device__ __forceinline__ auto draw(const Law& law) {
    return is_second ? second->draw(law) : first->draw(law);
  }

  generator<Engine>* first = nullptr;
  mc::detail::mirrored_source<Engine>* second = nullptr;
  bool is_second = false;
  bool is_faulty = false;
};

/// A fault makes the first output NaN, so that the library comes looking.
template <class Method, int Outputs, int Words, bool Tallies, bool MayRaise>
struct sample {
  array<u64, Words> arguments;

  template <class Source, class... Tally,
            class = typename detail::only_if<sizeof...(Tally) == Tallies>::type>
  __device__ __forceinline__ array<double, Outputs> operator()(Source& rng, Tally&... bins) const {
    lent_source<Method> source{rng};
    void* tally = nullptr;
    ((tally = &bins), ...);
    array<double, Outputs> made;
    const u64* const words = arguments.items;
    gridrand_sample(&source, tally, words, words, words, words, made.items);
    if (source.is_faulty || (MayRaise && __numba_cuda_mlir_error_code != 0)) {
      made[0] = detail::not_a_number<double>();
    }
    return made;
  }
};

}  // namespace gridrand::python
