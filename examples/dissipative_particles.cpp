// The fluid of dissipative_particles.hpp, under OpenMP or in CUDA kernels, with the same bits.
//
//   example-dissipative-particles [cpu|cuda] [SIDE] [STEPS]
#include "dissipative_particles.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

struct on_threads {
  template <class T>
  static T* place(std::vector<T>& values) {
    return values.data();
  }
  template <class Work>
  static void for_each(int count, const Work& work) {
#pragma omp parallel for
    for (int i = 0; i < count; ++i) work(i);
  }
  static void wait() {}
};

#if defined(__CUDACC__)
#include "managed.cuh"

template <class Work>
__global__ void each(int count, Work work) {
  if (const int i = blockIdx.x * blockDim.x + threadIdx.x; i < count) work(i);
}

struct on_gpu {
  template <class T>
  static T* place(std::vector<T>& values) {
    T* const memory = managed<T>(values.size());
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyDefault));
    return memory;
  }
  template <class Work>
  static void for_each(int count, const Work& work) {
    each<<<(count + 127) / 128, 128>>>(count, work);
  }
  static void wait() { wait_for_kernels(); }
};
#endif

GRIDRAND_FN int exchange(int& place, int value) {
#if defined(__CUDA_ARCH__)
  return atomicExch(&place, value);
#else
  return __atomic_exchange_n(&place, value, __ATOMIC_RELAXED);
#endif
}

void describe(const particle* particles, int count) {
  long long momentum[3] = {};
  double squares = 0;
  unsigned long long hash = 0;
  for (int i = 0; i < count; ++i) {
    for (int k = 0; k < 3; ++k) {
      const double velocity = particles[i].velocity[k] * double{fluid::unit};
      momentum[k] += particles[i].velocity[k];
      squares += velocity * velocity;
      hash = (hash ^ particles[i].place[k]) * 0x100000001B3;
    }
  }
  std::printf("temperature %.3f, momentum %lld %lld %lld, hash of the places %016llx\n",
              squares / (3.0 * count), momentum[0], momentum[1], momentum[2], hash);
}

template <class Device>
void simulate(int side, unsigned steps) {
  const gr::seed seed{1234};
  const int cells = side * side * side;
  const int count = fluid::density * cells;
  std::vector<particle> now(count);
  gr::generator<> rng{seed};
  for (particle& each : now) each.place = {{rng(), rng(), rng()}};
  std::vector<particle> next(count);
  std::vector<int> first(cells);
  std::vector<int> later(count);
  fluid box{seed,
            side,
            Device::place(now),
            Device::place(next),
            Device::place(first),
            Device::place(later)};

  auto start = std::chrono::steady_clock::now();
  for (unsigned step = 0; step < steps; ++step) {
    Device::for_each(cells, [box] GRIDRAND_HOST_DEVICE(int cell) { box.first[cell] = -1; });
    Device::for_each(count, [box] GRIDRAND_HOST_DEVICE(int i) {
      box.later[i] = exchange(box.first[box.cell_of(box.now[i])], i);
    });
    Device::for_each(count, [box, step] GRIDRAND_HOST_DEVICE(int i) { box.move(step, i); });
    std::swap(box.now, box.next);
    if (step == 0) {  // which also starts the threads, or moves the memory
      Device::wait();
      start = std::chrono::steady_clock::now();
    }
  }
  Device::wait();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  std::fprintf(stderr, "%.6f s for the steps after the first\n", taken.count());
  describe(box.now, count);
}

int main(int count, char** words) {
  const std::string device = count > 1 ? words[1] : "cpu";
  const long side = count > 2 ? std::strtol(words[2], nullptr, 10) : 8;
  const long steps = count > 3 ? std::strtol(words[3], nullptr, 10) : 400;
  if (side < 3 || side > 256 || steps < 1 || steps > 1000000000) {
    std::fprintf(stderr, "the side must be from 3 to 256, and the steps from 1 to 1e9\n");
    return 2;
  }
  if (device == "cpu") {
    simulate<on_threads>(static_cast<int>(side), steps);
#if defined(__CUDACC__)
  } else if (device == "cuda") {
    simulate<on_gpu>(static_cast<int>(side), steps);
#endif
  } else {
    std::fprintf(stderr, "the device must be cpu, or cuda if nvcc has built this\n");
    return 2;
  }
}
