// The loop that takes words through a sampler's vector code: loads, stores and the rejected lanes.
#pragma once

#include <gridrand/distributions/in_lanes.hpp>

#include "isa_loops.hpp"

namespace gridrand::detail {
namespace {

// Registers worked on at once. Long samplers have enough independent work with fewer.
template <class Sampler>
constexpr int map_registers = words_per_value<Sampler> > 4 ? 2 : 4;

/// One register for each part of successive inputs.
template <class Word, int Parts>
GRIDRAND_FN array<reg::of<Word>, Parts> load_parts(const u32* from) {
  array<reg::of<Word>, Parts> loaded;
  if constexpr ((Parts & (Parts - 1)) == 0) {
    GRIDRAND_UNROLL
    for (int i = 0; i < Parts; ++i) {
      __builtin_memcpy(&loaded[i], from + std::ptrdiff_t{i} * reg::width<u32>, reg::bytes);
    }
    GRIDRAND_UNROLL
    for (int stage = 0; stage < __builtin_ctz(Parts); ++stage) {
      array<reg::of<Word>, Parts> sorted;
      GRIDRAND_UNROLL
      for (int i = 0; i < Parts / 2; ++i) {
        sorted[i] = reg::shuffle<reg::unzip<0>>(loaded[2 * i], loaded[2 * i + 1]);
        sorted[i + Parts / 2] = reg::shuffle<reg::unzip<1>>(loaded[2 * i], loaded[2 * i + 1]);
      }
      loaded = sorted;
    }
  } else {
    Word in_turn[reg::width<Word>][Parts];
    __builtin_memcpy(in_turn, from, sizeof in_turn);
    array<array<Word, reg::width<Word>>, Parts> sorted;
    for (int i = 0; i < reg::width<Word>; ++i) {
      for (int part = 0; part < Parts; ++part) sorted[part][i] = in_turn[i][part];
    }
    __builtin_memcpy(&loaded, &sorted, sizeof loaded);
  }
  return loaded;
}

template <class Input, int K>
GRIDRAND_FN auto load_inputs(const u32* from) {
  using word = typename input_layout<Input>::word;
  constexpr int parts = input_layout<Input>::parts;
  array<lanes<word, K>, parts> inputs;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const auto loaded = load_parts<word, parts>(from + std::ptrdiff_t{k} * parts * reg::width<u32>);
    GRIDRAND_UNROLL
    for (int i = 0; i < parts; ++i) {
      inputs[i].r[k] = loaded[i];
      if constexpr (sizeof(word) == 8) inputs[i].r[k] = reg::swap_halves(loaded[i]);  // high first
    }
  }
  if constexpr (is_array<Input>) {
    return inputs;
  } else {
    return inputs[0];
  }
}

/// Stores each lane as a Stored, plus `origin` if there is one.
template <class Stored, class T, int K, class... Origin>
GRIDRAND_FN void store_lanes(void* out, const lanes<T, K>& values, Origin... origin) {
  using stored = reg::of<Stored, reg::width<T> * sizeof(Stored)>;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const stored each =
        (__builtin_convertvector(values.r[k], stored) + ... + static_cast<Stored>(origin));
    __builtin_memcpy(static_cast<u8*>(out) + k * sizeof each, &each, sizeof each);
  }
}

template <class Sampler, class Lanes>
GRIDRAND_FN void store_results(const Sampler& sampler, void* out, int bytes, const Lanes& values) {
  using result = typename Sampler::result_type;
  if constexpr (!has_origin<Sampler>) {
    store_lanes<conditional<is_half<result>, u16, result>>(out, values);
  } else if (bytes == 8) {
    store_lanes<u64>(out, values, sampler.origin());
  } else if (bytes == 4) {
    store_lanes<u32>(out, values, sampler.origin());
  } else {
    store_lanes<u8>(out, values, sampler.origin());
  }
}

template <class Sampler>
std::size_t map_words(const void* sampler, const u32* words, void* out, std::size_t count,
                      int bytes, [[maybe_unused]] u32* rejected) {
  using input = typename Sampler::input_type;
  constexpr int registers = map_registers<Sampler>;
  constexpr std::size_t batch = lanes<typename input_layout<input>::word, registers>::count;
  const Sampler local = static_cast<const same_law<Sampler>*>(sampler)->law;

  u32 last_words[batch * words_per_value<Sampler>];
  typename Sampler::result_type last_values[batch];
  std::size_t rejections = 0;
  for (std::size_t done = 0; done < count; done += batch) {
    const u32* from = words + done * words_per_value<Sampler>;
    void* place = static_cast<u8*>(out) + done * bytes;
    const bool whole = count - done >= batch;
    if (GRIDRAND_SELDOM(!whole)) {
      __builtin_memset(last_words, 0x80, sizeof last_words);  // far from any slow tail
      __builtin_memcpy(last_words, from, (count - done) * sizeof(input));
      from = last_words;
    }
    const auto inputs = load_inputs<input, registers>(from);
    if constexpr (has_attempt<Sampler>) {
      const auto tried = local.attempt(inputs);
      store_results(local, whole ? place : last_values, bytes, tried.value);
      u64 again = lane_bits(inverse(tried.accepted));
      if (!whole) again &= (u64{1} << (count - done)) - 1;
      for (; again != 0; again &= again - 1) {
        rejected[rejections++] = low_word(done + __builtin_ctzll(again));
      }
    } else {
      store_results(local, whole ? place : last_values, bytes, local(inputs));
    }
    if (GRIDRAND_SELDOM(!whole)) __builtin_memcpy(place, last_values, (count - done) * bytes);
  }
  return rejections;
}

}  // namespace
}  // namespace gridrand::detail
