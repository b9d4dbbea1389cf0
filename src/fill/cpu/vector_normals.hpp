// Normals, whose time goes mostly on fetching a row of the table for each value.
#pragma once

#include "vector_maps.hpp"

namespace gridrand::detail {
namespace {

template <int K, class T>
GRIDRAND_FN lanes<T, K> lanes_at(const T* from) {
  lanes<T, K> loaded;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) __builtin_memcpy(&loaded.r[k], from + k * reg::width<T>, reg::bytes);
  return loaded;
}

/// Two passes. The first finds each value's place in the table, and the second loads the rows at
/// offsets that are already in memory. In one pass each offset must leave its vector before the
/// load can start, and all the arithmetic waits for that.
template <class Result>
struct rows_from_memory {
  using law = normal<Result>;
  using input = typename law::input_type;
  using real = computed_as<Result>;
  using table = normal_table<real>;
  static constexpr int registers = reg::bytes == 32 ? 2 : 4;
  static constexpr std::size_t batch = lanes<input, registers>::count;
  static constexpr std::size_t fewest = 4 * reg::width<input>;
  static constexpr std::size_t most = 256;

  GRIDRAND_FN static void map(const law& local, const u32* words, Result* out, std::size_t count) {
    using U = lanes<input, 1>;
    using F = lanes<real, 1>;
    alignas(64) input inputs[most];
    alignas(64) input offsets[most];
    alignas(64) real distances[most];
    [[maybe_unused]] F least_depth{normal_tail_f64::depths};
    for (std::size_t i = 0; i < count; i += U::count) {
      const U word = load_inputs<input, 1>(words + i * words_per_value<law>);
      normal_place<U, F> place;
      U offset;
      if constexpr (is_same<real, float>) {
        place = normal_place_f32(words_from_end(word));
        offset = row_offsets<table::first_piece>(place.bits >> table::piece_shift);
      } else {
        const F depth = signed_to_real(words_from_end(word));
        least_depth = at_most(least_depth, depth);
        place = normal_place_f64(depth);
        offset = (place.bits >> (table::piece_shift - 4)) & ((table::rows - 1) << 4);
      }
      store_lanes<input>(inputs + i, word);
      store_lanes<input>(offsets + i, offset);
      store_lanes<real>(distances + i, place.distance);
    }
    for (std::size_t i = 0; i < count; i += batch) {
      auto rows = rows_at<registers>(table::start(), offsets + i);
      const auto size = normal_magnitude(rows, lanes_at<registers>(distances + i));
      const auto standard = on_side_of(lanes_at<registers>(inputs + i), size);
      store_results(local, out + i, sizeof *out, normal_access::scaled(local, standard));
    }
    // One pass in 256 has a word in the far tails, which the table does not serve.
    if constexpr (is_same<real, double>) {
      if (GRIDRAND_SELDOM(any(less(least_depth, normal_tail_f64::depths)))) {
        const same_law<law> each{local};
        map_words<law>(&each, words, out, count, sizeof *out, nullptr);
      }
    }
  }
};

/// `Loop` takes from `fewest` to `most` values at a time, in whole batches, and map_words the rest.
template <class Loop>
std::size_t map_normals(const void* sampler, const u32* words, void* out, std::size_t count,
                        int bytes, u32* rejected) {
  using law = typename Loop::law;
  const law local = static_cast<const same_law<law>*>(sampler)->law;
  auto* values = static_cast<typename law::result_type*>(out);
  while (count >= Loop::fewest) {
    const std::size_t length = lesser(count / Loop::batch * Loop::batch, Loop::most);
    Loop::map(local, words, values, length);
    words += length * words_per_value<law>;
    values += length;
    count -= length;
  }
  return count == 0 ? 0 : map_words<law>(sampler, words, values, count, bytes, rejected);
}

template <class Sampler>
constexpr vector_map vector_map_of(type_tag<Sampler> /*sampler*/) {
  if constexpr (resolves<Sampler> && !has_attempt<Sampler>) {
    return nullptr;
  } else {
    return map_words<Sampler>;
  }
}

#if GRIDRAND_VECTOR_BYTES == 64

/// Registers hold the common rows of f32. The few values that need another are then made again.
struct rows_from_registers {
  using law = normal<float>;
  using table = normal_table<float>;
  static constexpr std::size_t batch = reg::width<u32>;
  static constexpr std::size_t fewest = 512;
  static constexpr std::size_t most = value_marks::capacity;

  GRIDRAND_FN static void map(const law& local, const u32* words, float* out, std::size_t count) {
    value_marks rare;
#pragma GCC unroll 2
    for (std::size_t i = 0; i < count; i += batch) {
      const auto common_rows = [&](lanes<u32, 1> piece) __attribute__((always_inline)) {
        const auto place = piece - (table::first_piece + table::first_common);
        rare.set<batch>(i, _mm512_cmpge_epu32_mask(__m512i(place.r[0]), _mm512_set1_epi32(64)));
        return one_of_64_rows(table::start() + table::first_common, place);
      };
      store_lanes<float>(out + i,
                         normal_access::map(local, load_inputs<u32, 1>(words + i), common_rows));
    }
    u32 listed[most];
    const u32* const end = rare.list(count, 0, listed);
    for (const u32* i = listed; i != end; ++i) out[*i] = local(words[*i]);
  }
};

constexpr vector_map vector_map_of(type_tag<normal<float>> /*sampler*/) {
  return map_normals<rows_from_registers>;
}
constexpr vector_map vector_map_of(type_tag<normal<double>> /*sampler*/) {
  return map_normals<rows_from_memory<double>>;
}

#else

template <class Result>
constexpr vector_map vector_map_of(type_tag<normal<Result>> /*sampler*/) {
  return map_normals<rows_from_memory<Result>>;
}

#endif

}  // namespace
}  // namespace gridrand::detail
