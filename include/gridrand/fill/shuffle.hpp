// Permutations in bulk, and the shuffles and samples that stand on them. They throw as fills do.
#pragma once

#include <cstddef>
#include <type_traits>

#include <gridrand/distributions/permutation.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/slice.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

/// out[i] is items[order[first + i]], or that entry itself if `items` is null.
struct permute_job {
  permutation order;
  u64 first;
  u64 count;
  const void* items;
  void* out;
  int bytes;  // of a value
};

void check_permute_job(const permute_job& job);
void permute(on_cpu place, const permute_job& job);
void permute(on_cuda place, const permute_job& job);

GRIDRAND_FN void store_entry(const permute_job& job, u64 index, u64 entry) {
  if (job.bytes == 8) {
    static_cast<u64*>(job.out)[index] = entry;
  } else if (job.bytes == 4) {
    static_cast<u32*>(job.out)[index] = low_word(entry);
  } else if (job.bytes == 2) {
    static_cast<u16*>(job.out)[index] = static_cast<u16>(entry);
  } else {
    static_cast<u8*>(job.out)[index] = static_cast<u8>(entry);
  }
}

}  // namespace detail

/// Writes `count` entries of `order`, from entry `first` on.
template <class Place, class Integer>
void fill_permutation(Place place, const permutation& order, Integer* out, std::size_t count,
                      u64 first = 0) {
  static_assert(std::is_integral_v<Integer> && sizeof(Integer) <= 8);
  if (order.size() > 0 && order.size() - 1 > detail::largest<Integer>) {
    detail::throw_bad_parameter("size is too large for the type, which must hold size - 1");
  }
  detail::permute(place, {order, first, count, nullptr, out, sizeof *out});
}

/// Copies `count` of the `size` items to `out`, without replacement and in random order: out[i] is
/// items[order[i]], where order is permutation{rng, size}. The two arrays must not overlap.
template <class Place, class Engine, class T>
void sample(Place place, generator<Engine>& rng, const T* items, std::size_t size, T* out,
            std::size_t count) {
  static_assert(std::is_trivially_copyable_v<T>);
  if (items == nullptr && count > 0) detail::throw_bad_parameter("the items are null");
  if (~rng.position() < permutation::words - 1) detail::throw_past_last_position();
  generator<Engine> after = rng;
  detail::permute(place, {permutation{after, size}, 0, count, items, out, sizeof *out});
  rng = after;
}

/// Copies all the items to `out` in random order.
template <class Place, class Engine, class T>
void shuffle(Place place, generator<Engine>& rng, const T* items, T* out, std::size_t size) {
  sample(place, rng, items, size, out, size);
}

}  // namespace gridrand
