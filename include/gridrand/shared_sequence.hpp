// One cursor that many threads draw from on demand. Each value goes out exactly once, with no
// gaps. Which thread gets which value depends on timing; take_turns is the repeatable way.
//
//   __shared__ gr::shared_sequence<> cursor;
//   if (threadIdx.x == 0) cursor.reset(rng);
//   __syncthreads();
//   while (hungry()) eat(cursor.draw(law));
//
// It may live in global or shared memory, for the threads of one GPU, or in host memory, for CPU
// threads. It is trivially copyable, so cudaMemcpy moves it between the two.
#pragma once

#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

/// Adds Words to *position atomically and returns the old value.
template <int Words>
GRIDRAND_FN u64 claim(unsigned long long* position) {
#if defined(__CUDA_ARCH__)
  // The lanes that are here together and hold the same cursor elect one to claim for them all.
  const u32 team = __match_any_sync(__activemask(), reinterpret_cast<unsigned long long>(position));
  u32 lanes_before;
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(lanes_before));
  const int rank = __popc(team & lanes_before);
  unsigned long long first = 0;
  if (rank == 0) first = atomicAdd(position, static_cast<unsigned long long>(__popc(team)) * Words);
  return __shfl_sync(team, first, __ffs(static_cast<int>(team)) - 1) +
         static_cast<u64>(rank) * Words;
#else
  return __atomic_fetch_add(position, Words, __ATOMIC_RELAXED);
#endif
}

}  // namespace detail

template <class Engine = philox>
class shared_sequence {
  static_assert(Engine::random_access, "random access costs XORWOW a jump: use philox");
  using key_type = typename Engine::key_type;

 public:
  /// Does nothing, as a __shared__ variable requires. Call reset before drawing.
  shared_sequence() = default;
  GRIDRAND_FN explicit shared_sequence(const generator<Engine>& rng) { reset(rng); }

  /// Starts from where `rng` stands. No thread may be drawing.
  GRIDRAND_FN void reset(const generator<Engine>& rng) {
    key_ = detail::bit_cast<key_words>(rng.key());
    sequence_ = rng.sequence();
    position_ = rng.position();
  }

  /// The next value that no thread has had. Threads may mix distributions freely.
  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    if constexpr (detail::has_forms<Distribution>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else {
      return generator_at(detail::claim<words_per_value<Distribution>>(&position_)).draw(law);
    }
  }

  /// A generator just past everything handed out. No thread may be drawing.
  [[nodiscard]] GRIDRAND_FN generator<Engine> rest() const { return generator_at(position_); }

 private:
  // Plain words, because neither kind of key may be left uninitialised.
  using key_words = array<u32, sizeof(key_type) / sizeof(u32)>;

  [[nodiscard]] GRIDRAND_FN generator<Engine> generator_at(u64 place) const {
    return generator<Engine>{__builtin_bit_cast(key_type, key_), sequence{sequence_},
                             position{place}};
  }

  key_words key_;
  u64 sequence_;
  unsigned long long position_;
};

}  // namespace gridrand
