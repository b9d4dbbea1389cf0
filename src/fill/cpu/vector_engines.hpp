// The loops, transposes and stores that take each listed engine through vector lanes.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>

#include "isa_loops.hpp"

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

/// A block in each lane.
template <class Engine>
struct block_batch {
  using lane_type = lanes<u32, 1>;

  GRIDRAND_FN static void write(const typename Engine::key_type& key, u64 sequence, lane_type low,
                                lane_type high, u32* out) {
    const auto block = Engine::block(key, sequence, low, high);
    array<reg::of<u32>, Engine::block_words> rows;
    GRIDRAND_UNROLL
    for (int i = 0; i < Engine::block_words; ++i) rows[i] = block[i].r[0];
    store_transposed(rows, out);
  }
};

/// Philox is quicker in lanes of 64 bits, where its products fall.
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

template <class Engine>
void write_blocks(const void* rng, u64 first, u32* out, std::size_t count) {
  using lane_type = typename block_batch<Engine>::lane_type;
  constexpr std::size_t batch = lane_type::count;
  const auto key = static_cast<const generator<Engine>*>(rng)->key();
  const u64 sequence = static_cast<const generator<Engine>*>(rng)->sequence();
  u32 last[batch * Engine::block_words];
  for (std::size_t done = 0; done < count; done += batch) {
    u32* place = out + done * Engine::block_words;
    const bool whole = count - done >= batch;
    block_batch<Engine>::write(key, sequence, lane_numbers<lane_type>() + low_word(first + done),
                               high_word(first), whole ? place : last);
    if (!whole) __builtin_memcpy(place, last, (count - done) * Engine::block_words * sizeof(u32));
  }
}

/// Writes the first four words of the blocks that `indices` numbers.
template <class Engine>
GRIDRAND_OUT_OF_LINE void write_scattered(const typename Engine::key_type& key, u64 sequence,
                                          const u64* indices, u32* out, std::size_t count) {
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
    u32* place = out + done * retry_block_words;
    u32 whole[batch * Engine::block_words];
    constexpr bool is_cut = Engine::block_words > retry_block_words;
    block_batch<Engine>::write(key, sequence, bit_cast<lane_type>(low), bit_cast<lane_type>(high),
                               is_cut ? whole : place);
    for (std::ptrdiff_t i = 0; is_cut && i < batch; ++i) {
      __builtin_memcpy(place + i * retry_block_words, whole + i * Engine::block_words,
                       sizeof(words<retry_block_words>));
    }
  }
}

template <class Engine>
void write_retries(const void* rng, u32 number, const u64* positions, u32* out, std::size_t count) {
  const auto& own = *static_cast<const generator<Engine>*>(rng);
  write_scattered<typename Engine::retry_engine>(Engine::retry_key(own.key(), number),
                                                 own.sequence(), positions, out, count);
}

// NEON's steps wait for one another unless two registers take turns.
using run_lanes = lanes<u32, reg::bytes == 16 ? 2 : 1>;

template <class State>
using state_parts = array<run_lanes, sizeof(State) / sizeof(run_lanes)>;

/// `state` in the first `count` lanes, and `others` in the rest.
template <class State>
GRIDRAND_FN State in_first_lanes(u32 count, const State& state, const State& others) {
  auto mixed = bit_cast<state_parts<State>>(others);
  const auto kept = bit_cast<state_parts<State>>(state);
  GRIDRAND_UNROLL
  for (int i = 0; i < static_cast<int>(sizeof(State) / sizeof(run_lanes)); ++i) {
    mixed[i] = select(less(lane_numbers<run_lanes>(), count), kept[i], mixed[i]);
  }
  return bit_cast<State>(mixed);
}

/// Without this, GCC gives each step's counter a constant of its own, and runs out of registers.
template <class State>
GRIDRAND_FN State opaque_state(const State& state) {
  auto parts = bit_cast<state_parts<State>>(state);
  GRIDRAND_UNROLL
  for (run_lanes& part : parts.items) part = opaque(part);
  return bit_cast<State>(parts);
}

/// Writes the first `count` of the runs that start from `fresh`, one in each lane. Each square of
/// words, as many steps as a register has lanes, is transposed.
///
/// Runs lie 4 KiB apart, so stores made in step would all fall in one set of the L1 cache and push
/// one another out. Each team of four lanes therefore starts a cache line after the one before.
template <class Engine, class State>
GRIDRAND_FN void write_lanes(const State& fresh, u32* out, std::size_t count) {
  constexpr int width = reg::width<u32>;
  constexpr int registers = run_lanes::count / width;
  constexpr u32 team = 4;
  constexpr u32 lag = 16;
  constexpr u32 last_start = (run_lanes::count / team - 1) * lag;
  State state = fresh;
  for (u32 step = 0; step < Engine::run_words + last_start; step += width) {
    if (GRIDRAND_SELDOM(step <= last_start && step % lag == 0)) {
      state = in_first_lanes(step / lag * team, state, fresh);
    }
    array<array<reg::of<u32>, width>, registers> squares;
    GRIDRAND_UNROLL
    for (int i = 0; i < width; ++i) {
      const run_lanes word = Engine::next(state);
      state = opaque_state(state);
      GRIDRAND_UNROLL
      for (int k = 0; k < registers; ++k) squares[k][i] = word.r[k];
    }
    GRIDRAND_UNROLL
    for (int k = 0; k < registers; ++k) {
      const auto by_lane = reg::transposed(squares[k]);
      GRIDRAND_UNROLL
      for (int i = 0; i < width; ++i) {
        const std::size_t run = k * width + i;
        const std::size_t own_step = step - run / team * lag;
        if (GRIDRAND_USUALLY(own_step < Engine::run_words && run < count)) {
          store(out + run * Engine::run_words + own_step, by_lane[i]);
        }
      }
    }
  }
}

template <class Engine>
void write_runs(const void* rng, u64 first, u32* out, std::size_t count) {
  const auto& own = *static_cast<const generator<Engine>*>(rng);
  for (std::size_t done = 0; done < count; done += run_lanes::count) {
    const run_lanes low = lane_numbers<run_lanes>() + low_word(first + done);
    write_lanes<Engine>(Engine::start(own.key(), own.sequence(), low, run_lanes{high_word(first)}),
                        out + done * Engine::run_words, count - done);
  }
}

template <class Engine>
constexpr engine_loops vector_loops_of() {
  engine_loops loops{};
  loops.write_retries = write_retries<Engine>;
  if constexpr (by_block<Engine>) {
    loops.write_units = write_blocks<Engine>;
    loops.unit_words = Engine::block_words;
  } else if constexpr (by_run<Engine>) {
    loops.write_units = write_runs<Engine>;
    loops.unit_words = Engine::run_words;
    loops.fewest_units = run_lanes::count / 4;
    loops.stretch_words = run_lanes::count * Engine::run_words;
  }
  return loops;
}

}  // namespace
}  // namespace gridrand::detail
