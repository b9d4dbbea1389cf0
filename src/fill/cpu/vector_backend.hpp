// The loops, transposes and stores of a vector back end. Each instruction set's file includes this
// once, under its own flags.
#pragma once

#include "backend.hpp"
#include "lanes.hpp"
#include "vector_maps.hpp"

namespace gridrand::detail {
namespace {

// Registers worked on at once: as many as the register file holds.
constexpr int philox_registers = reg::bytes == 32 ? 3 : 4;

template <class V>
GRIDRAND_FN void store(void* out, V value) {
  __builtin_memcpy(out, &value, sizeof value);
}

/// Stores lane 0 of every row, then lane 1 of every row, and so on.
template <class V, int Rows>
GRIDRAND_FN void store_transposed(array<V, Rows> rows, u32* out) {
  GRIDRAND_UNROLL
  for (int stage = 0; stage < __builtin_ctz(Rows); ++stage) {
    array<V, Rows> zipped;
    GRIDRAND_UNROLL
    for (int i = 0; i < Rows / 2; ++i) {
      zipped[2 * i] = reg::shuffle<reg::zip<0>>(rows[i], rows[i + Rows / 2]);
      zipped[2 * i + 1] = reg::shuffle<reg::zip<1>>(rows[i], rows[i + Rows / 2]);
    }
    rows = zipped;
  }
  GRIDRAND_UNROLL
  for (int i = 0; i < Rows; ++i) store(out + std::ptrdiff_t{i} * reg::width<u32>, rows[i]);
}

template <class Lanes>
GRIDRAND_FN Lanes lane_numbers() {
  array<lane::element<Lanes>, Lanes::count> numbers;
  GRIDRAND_UNROLL
  for (int i = 0; i < Lanes::count; ++i) numbers[i] = i;
  return bit_cast<Lanes>(numbers);
}

template <class Engine>
struct block_batch;

template <>
struct block_batch<philox> {
  using lane_type = lanes<u64, philox_registers>;

  GRIDRAND_FN static void write(seed key, u64 sequence, lane_type low, lane_type high, u32* out) {
    const auto block = philox::block(key, sequence, low, high);
    GRIDRAND_UNROLL
    for (int k = 0; k < philox_registers; ++k) {
      array<reg::of<u64>, 2> pairs;
      GRIDRAND_UNROLL
      for (int i = 0; i < 2; ++i) {
        pairs[i] = reg::of<u64>(reg::shuffle<reg::zip_pairs<0>>(
            reg::of<u32>(block[2 * i].r[k]), reg::of<u32>(block[2 * i + 1].r[k])));
      }
      store_transposed(pairs, out + std::ptrdiff_t{k} * reg::width<u64> * philox::block_words);
    }
  }
};

template <>
struct block_batch<chacha20> {
  using lane_type = lanes<u32, 1>;

  GRIDRAND_FN static void write(const secret_key& key, u64 sequence, lane_type low, lane_type high,
                                u32* out) {
    const auto block = chacha20::block(key, sequence, low, high);
    array<reg::of<u32>, chacha20::block_words> rows;
    GRIDRAND_UNROLL
    for (int i = 0; i < chacha20::block_words; ++i) rows[i] = block[i].r[0];
    store_transposed(rows, out);
  }
};

template <class Engine>
void write_successive(const typename Engine::key_type& key, u64 sequence, u64 first, u32* out,
                      std::size_t count) {
  using lane_type = typename block_batch<Engine>::lane_type;
  constexpr std::size_t batch = lane_type::count;
  const auto local_key = key;
  u32 last[batch * Engine::block_words];
  for (std::size_t done = 0; done < count; done += batch) {
    u32* place = out + done * Engine::block_words;
    const bool whole = count - done >= batch;
    block_batch<Engine>::write(local_key, sequence,
                               lane_numbers<lane_type>() + low_word(first + done), high_word(first),
                               whole ? place : last);
    if (!whole) __builtin_memcpy(place, last, (count - done) * Engine::block_words * sizeof(u32));
  }
}

template <class Engine>
void write_scattered(const typename Engine::key_type& key, u64 sequence, const u64* indices,
                     u32* out, std::size_t count) {
  using lane_type = typename block_batch<Engine>::lane_type;
  constexpr int batch = lane_type::count;
  static_assert(scattered_batch % batch == 0);
  for (std::size_t done = 0; done < count; done += batch) {
    array<lane::element<lane_type>, batch> low;
    array<lane::element<lane_type>, batch> high;
    for (int i = 0; i < batch; ++i) {
      low[i] = low_word(indices[done + i]);
      high[i] = high_word(indices[done + i]);
    }
    block_batch<Engine>::write(key, sequence, bit_cast<lane_type>(low), bit_cast<lane_type>(high),
                               out + done * Engine::block_words);
  }
}

inline void scramble_cells(const feistel_network& network, u32* rows, u32* columns,
                           std::size_t count) {
  using lane_type = lanes<u32, 4>;
  for (std::size_t done = 0; done < count; done += lane_type::count) {
    lane_type row = load_inputs<u32, 4>(rows + done);
    lane_type column = load_inputs<u32, 4>(columns + done);
    network.scramble(row, column);
    store_lanes<u32>(rows + done, row);
    store_lanes<u32>(columns + done, column);
  }
}

template <class... Samplers>
constexpr cpu_backend make_backend(type_list<Samplers...> /*list*/) {
  return {{write_successive<philox>, write_scattered<philox>},
          {write_successive<chacha20>, write_scattered<chacha20>},
          scramble_cells,
          step_sobol<lanes<u32, 1>>,
          step_sobol<lanes<u64, 1>>,
          {vector_map_of<Samplers>()...}};
}

}  // namespace
}  // namespace gridrand::detail
