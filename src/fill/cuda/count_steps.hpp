// A count of small mean is a step function of its first 64 bits, since its search is an inversion.
// So a table of the steps gives the same values, at a cost that does not grow with the mean.
#pragma once

#include <iterator>

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_search.hpp>

namespace gridrand::detail {

/// Whether `Sampler::searches()` says if it is such a function.
template <class Sampler, class = void>
inline constexpr bool may_search = false;
template <class Sampler>
inline constexpr bool may_search<Sampler, decltype(void(&Sampler::searches))> = true;

class count_steps {
  static constexpr int guide_bits = 10;

 public:
  using input_type = array<u64, 2>;
  using result_type = u64;

  /// It finds each step by halving, which takes some 3,000 of the sampler's own attempts.
  template <class Sampler>
  explicit count_steps(const Sampler& sampler) {
    // A sampler that counts downwards gives negative offsets. A rejection comes after every count.
    const auto count_at = [&](u64 word) {
      const auto tried = sampler.attempt(input_type{{word, 0}});
      const auto offset = static_cast<i64>(tried.value);
      if (tried.accepted && offset != 0) direction_ = offset < 0 ? -1 : 1;
      return tried.accepted ? static_cast<u32>(offset < 0 ? -offset : offset) : last_searched + 1;
    };
    const u32 least = count_at(0);
    const u32 greatest = count_at(~u64{0});
    u64 inside = 0;
    for (; least + steps_ < greatest; ++steps_) {
      for (u64 beyond = count_at(inside + 1) > least + steps_ ? inside + 1 : ~u64{0};
           beyond - inside > 1;) {
        const u64 middle = inside + (beyond - inside) / 2;
        (count_at(middle) > least + steps_ ? beyond : inside) = middle;
      }
      last_words_[steps_] = inside;
    }
    last_words_[steps_] = ~u64{0};
    if (greatest <= last_searched) ++steps_;
    origin_ = sampler.origin() + i64{direction_} * least;

    u8 step = 0;
    for (u64 cell = 0; cell < std::size(guide_); ++cell) {
      while (cell << (64 - guide_bits) > last_words_[step]) ++step;
      guide_[cell] = step;
    }
  }

  [[nodiscard]] GRIDRAND_FN u64 origin() const { return origin_; }

  [[nodiscard]] GRIDRAND_FN outcome<u64> attempt(const input_type& input) const {
    const count_steps* own = this;
#if defined(__CUDA_ARCH__)
    // A kernel's argument is constant memory, where threads that read different words take turns.
    // By a pointer that the compiler cannot follow, it is read through the L1 cache.
    asm("mov.b64 %0, %1;" : "=l"(own) : "l"(own));
#endif
    u32 step = own->guide_[input[0] >> (64 - guide_bits)];
    while (GRIDRAND_SELDOM(input[0] > own->last_words_[step])) ++step;
    return {static_cast<u64>(i64{direction_ * static_cast<i32>(step)}), step < steps_};
  }

 private:
  u64 last_words_[last_searched + 2];  // that give each count
  u8 guide_[1 << guide_bits];          // the step of the least word with these top bits
  u64 origin_;
  u32 steps_ = 0;  // words beyond them are rejected
  i32 direction_ = 1;
};

#if defined(__CUDACC__)

template <class T>
struct steps_in_place {
  using input_type = count_steps::input_type;
  using result_type = T;

  const count_steps* steps;
  u64 start;

  [[nodiscard]] __device__ u64 origin() const { return start; }
  [[nodiscard]] __device__ auto attempt(const input_type& input) const {
    return steps->attempt(input);
  }
};

/// For the stepped kernel, which would otherwise give each thread a copy.
template <class T>
__device__ steps_in_place<T> with_shared_tables(const narrowed<count_steps, T>& law) {
  return {&law, law.origin()};
}

#endif

}  // namespace gridrand::detail
