// The loop that takes words through a sampler's vector code: loads, stores and the rejected lanes.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>
#include <gridrand/distributions/in_lanes.hpp>

#include "isa_loops.hpp"

namespace gridrand::detail {
namespace {

// Registers worked on at once. Long samplers have enough independent work with fewer.
template <class Sampler>
constexpr int map_registers = words_per_value<Sampler> > 4 ? 2 : 4;
// Its attempt is one long chain, and AVX-512 has registers for more of them side by side.
template <>
constexpr int map_registers<poisson_sampler> = reg::bytes == 64 ? 6 : 4;

/// A bit for each value of a pass that needs more work. A branch on each vector's own bits would be
/// mispredicted, and found to be so only after all that vector's arithmetic.
class value_marks {
 public:
  static constexpr std::size_t capacity = map_words_at_once;

  /// Of the Count values from `first` on. A pass sets them in order.
  template <int Count>
  GRIDRAND_FN void set(std::size_t first, u64 bits) {
    static_assert(capacity % Count == 0 && (Count % 8 == 0 || 8 % Count == 0));
    u8* const place = reinterpret_cast<u8*>(bits_) + first / 8;
    if (Count < 8 && first % 8 != 0) bits = *place | bits << first % 8;
    __builtin_memcpy(place, &bits, (Count + 7) / 8);
  }

  /// Lists the marked values below `count` in order, each plus `base`. Returns the list's end.
  /// Out of line, it would make GCC 12 forget its caller's vzeroupper.
  GRIDRAND_FN u32* list(std::size_t count, std::size_t base, u32* out) {
    if (count % 64 != 0) bits_[count / 64] &= (u64{1} << count % 64) - 1;
    u64 groups = 0;
    for (std::size_t i = divide_up(count, 64); i-- > 0;) groups = 2 * groups + u64{bits_[i] != 0};
    for_each_lane(groups, [&](int group) {
      for_each_lane(bits_[group], [&](int i) { *out++ = low_word(base + 64 * group + i); });
    });
    return out;
  }

 private:
  u64 bits_[capacity / 64] = {};
};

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
    store_lanes<u64>(out, cast<u64>(values), sampler.origin());
  } else if (bytes == 4) {
    store_lanes<u32>(out, values, sampler.origin());
  } else {
    // GCC would take a shuffle apart, to narrow its lanes one by one.
    store_lanes<u8>(out, opaque(values), sampler.origin());
  }
}

template <class Sampler>
constexpr std::size_t batch_of =
    lanes<typename input_layout<typename Sampler::input_type>::word, map_registers<Sampler>>::count;

/// Takes `count` values, rounded up to whole batches.
template <class Sampler>
void map_batches(const void* sampler, const u32* words, u8* out, std::size_t count, int bytes,
                 [[maybe_unused]] value_marks& failed) {
  const Sampler local = static_cast<const same_law<Sampler>*>(sampler)->law;
  for (std::size_t i = 0; i < count; i += batch_of<Sampler>) {
    // Not const, or GCC would keep copies of them in memory.
    auto inputs = load_inputs<typename Sampler::input_type, map_registers<Sampler>>(
        words + i * words_per_value<Sampler>);
    if constexpr (has_attempt<Sampler>) {
      auto tried = local.attempt(inputs);
      store_results(local, out + i * bytes, bytes, tried.value);
      failed.set<batch_of<Sampler>>(i, lane_bits(inverse(tried.accepted)));
    } else {
      store_results(local, out + i * bytes, bytes, local(inputs));
    }
  }
}

struct batch_loop {
  static constexpr std::size_t most_words = 512;  // of a batch
  static constexpr std::size_t most_values = 64;

  void (*map)(const void* sampler, const u32* words, u8* out, std::size_t count, int bytes,
              value_marks& failed);
  u32 batch;
  u16 value_words;
  bool rejects;

  [[nodiscard]] constexpr bool fits_its_room() const {
    return batch <= most_values && std::size_t{batch} * value_words <= most_words;
  }
};

/// Passes of whole batches come first, and then one on a padded copy of the rest.
[[maybe_unused]] GRIDRAND_OUT_OF_LINE std::size_t map_in_passes(const void* sampler,
                                                                const u32* words, void* out,
                                                                std::size_t count, int bytes,
                                                                u32* rejected,
                                                                const batch_loop& loop) {
  value_marks failed;
  u32* listed = rejected;
  for (std::size_t done = 0, length = 0; done < count; done += length) {
    const u32* const from = words + done * loop.value_words;
    u8* const place = static_cast<u8*>(out) + done * bytes;
    length = lesser(count - done, value_marks::capacity);
    if (length >= loop.batch) {
      length -= low_word(length) % loop.batch;
      loop.map(sampler, from, place, length, bytes, failed);
    } else {
      alignas(64) u32 last_words[batch_loop::most_words];
      alignas(64) u8 last_values[batch_loop::most_values * sizeof(u64)];
      const std::size_t input_bytes = loop.value_words * sizeof(u32);
      __builtin_memset(last_words, 0x80, loop.batch * input_bytes);  // far from any slow tail
      __builtin_memcpy(last_words, from, length * input_bytes);
      loop.map(sampler, last_words, last_values, length, bytes, failed);
      __builtin_memcpy(place, last_values, length * bytes);
    }
    if (loop.rejects) listed = failed.list(length, done, listed);
  }
  return listed - rejected;
}

template <class Sampler>
std::size_t map_words(const void* sampler, const u32* words, void* out, std::size_t count,
                      int bytes, u32* rejected) {
  static constexpr batch_loop loop{map_batches<Sampler>, batch_of<Sampler>,
                                   words_per_value<Sampler>, has_attempt<Sampler>};
  static_assert(loop.fits_its_room());
  return map_in_passes(sampler, words, out, count, bytes, rejected, loop);
}

/// Writes word j of each wanted lane's retry block to out[j * lane_count + lane]. The lanes hold
/// successive values. Few of them retry, so only their blocks are made.
[[maybe_unused]] GRIDRAND_OUT_OF_LINE void write_lane_retries(retry_writer write,
                                                              compiled_retry_stream first,
                                                              u64 value_words, u32 number,
                                                              u64 wanted, int lane_count,
                                                              u32* out) {
  u64 positions[scattered_batch] = {};
  alignas(64) u32 blocks[scattered_batch * retry_block_words];
  std::size_t count = 0;
  for_each_lane(wanted, [&](u64 i) { positions[count++] = first.position + i * value_words; });
  write(first.from->rng, number, positions, blocks, count);
  const u32* next = blocks;
  for_each_lane(wanted, [&](int i) {
    GRIDRAND_UNROLL
    for (int word = 0; word < retry_block_words; ++word) out[word * lane_count + i] = *next++;
  });
}

/// A vector_resolver. The passes come in order, and each moves `retries` on.
template <class Sampler>
struct lane_resolver {
  static constexpr int registers = 4;
  static constexpr int batch = registers * reg::width<u64>;

  const Sampler& law;
  retry_writer write;
  mutable compiled_retry_stream retries;

  [[nodiscard]] GRIDRAND_FN auto retry_block(u64 later, u32 number, u64 wanted) const {
    array<u32, retry_block_words * batch> made{};
    write_lane_retries(write, retries.after(later), words_per_value<Sampler>, number, wanted, batch,
                       made.items);
    return bit_cast<array<n_lanes<u32, batch>, retry_block_words>>(made);
  }

  static void pass(const void* self, const u32* words, u8* out, std::size_t count, int bytes,
                   value_marks& /*failed*/) {
    const auto& own = *static_cast<const lane_resolver*>(self);
    const Sampler local = own.law;
    for (std::size_t i = 0; i < count; i += batch) {
      auto inputs = load_inputs<typename Sampler::input_type, registers>(
          words + i * words_per_value<Sampler>);
      const lane_retries<const lane_resolver> streams{own, all_lanes<batch>};
      store_results(local, out + i * bytes, bytes, local.resolve(inputs, streams));
      own.retries = own.retries.after(batch * words_per_value<Sampler>);
    }
  }

  static void resolve(const void* sampler, const word_batch& given, retry_writer write) {
    static constexpr batch_loop loop{pass, batch, words_per_value<Sampler>, false};
    static_assert(loop.fits_its_room());
    const lane_resolver own{static_cast<const same_law<Sampler>*>(sampler)->law, write,
                            given.retries};
    map_in_passes(&own, given.words, given.out, given.count, given.bytes, nullptr, loop);
  }
};

/// Geometric counts of a tiny `p` all read their retry streams.
template <class Sampler>
constexpr vector_resolver resolver_of() {
  if constexpr ((resolves<Sampler> && !has_attempt<Sampler>) ||
                is_same<Sampler, sampler_of<geometric<>>>) {
    return lane_resolver<Sampler>::resolve;
  } else {
    return nullptr;
  }
}

}  // namespace
}  // namespace gridrand::detail
