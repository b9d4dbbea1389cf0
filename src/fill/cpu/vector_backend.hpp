// The loops, transposes and stores of a vector back end. Each instruction set's file includes this
// once, under its own flags.
#pragma once

#include "backend.hpp"
#include "lanes.hpp"

namespace gridrand::detail {
namespace {

// Registers worked on at once: as many as the register file holds.
constexpr int philox_registers = reg::bytes == 32 ? 3 : 4;
constexpr int map_registers = 4;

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
void write_blocks(const typename Engine::key_type& key, u64 sequence, u64 first, u32* out,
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

template <class Distribution>
void map_words(const void* law, const u32* words, void* out, std::size_t count) {
  using input = typename Distribution::input_type;
  using value = typename Distribution::result_type;
  using lane_type = lanes<input, map_registers>;
  constexpr std::size_t batch = lane_type::count;
  constexpr std::size_t width = reg::width<input>;
  const Distribution local = *static_cast<const Distribution*>(law);

  u32 last_words[batch * words_per_value<Distribution>];
  value last_values[batch];
  for (std::size_t done = 0; done < count; done += batch) {
    const u32* from = words + done * words_per_value<Distribution>;
    value* place = static_cast<value*>(out) + done;
    const bool whole = count - done >= batch;
    if (__builtin_expect(!whole, 0)) {
      __builtin_memset(last_words, 0x80, sizeof last_words);  // far from any slow tail
      __builtin_memcpy(last_words, from, (count - done) * sizeof(input));
      from = last_words;
    }
    lane_type inputs;
    GRIDRAND_UNROLL
    for (int k = 0; k < map_registers; ++k) {
      __builtin_memcpy(&inputs.r[k], from + std::ptrdiff_t{k} * reg::width<u32>, reg::bytes);
    }
    if constexpr (sizeof(input) == 8) inputs = swap_halves(inputs);  // the high word comes first
    const auto values = local(inputs);
    GRIDRAND_UNROLL
    for (int k = 0; k < map_registers; ++k) {
      store((whole ? place : last_values) + k * width,
            __builtin_convertvector(values.r[k], reg::of<value, width * sizeof(value)>));
    }
    if (__builtin_expect(!whole, 0))
      __builtin_memcpy(place, last_values, (count - done) * sizeof(value));
  }
}

template <class... Distributions>
constexpr cpu_backend make_backend(type_list<Distributions...> /*list*/) {
  return {write_blocks<philox>, write_blocks<chacha20>, {map_words<Distributions>...}};
}

}  // namespace
}  // namespace gridrand::detail
