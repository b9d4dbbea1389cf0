// Draws of any listed law on any engine, for a host, nvcc and NVRTC. Each sampler's scalar code is
// compiled once, under the flags of whoever includes this, and not once for each engine and type.
#pragma once

#include <gridrand/fill/samplers.hpp>
#include <known_answers/answer.hpp>

#if defined(__CUDACC__)
#define OUT_OF_LINE __host__ __device__ inline __noinline__
#else
#define OUT_OF_LINE inline __attribute__((noinline))
#endif

namespace gridrand::known {

template <class... Engines>
struct one_of_each : generator<Engines>... {
  /// Only the one in use pays for reaching the address.
  GRIDRAND_FN one_of_each(int engine, const address& at)
      : generator<Engines>{generator_at<Engines>(is<Engines>(engine) ? at : address{})}... {}

  GRIDRAND_FN u32 word(int engine) {
    u32 made = 0;
    ((is<Engines>(engine) ? void(made = generator<Engines>::operator()()) : void()), ...);
    return made;
  }

  [[nodiscard]] GRIDRAND_FN words<4> retry_block(int engine, u64 place, u32 number) const {
    words<4> made{};
    ((is<Engines>(engine) ? void(made = retry_block_of<Engines>(*this, place, number)) : void()),
     ...);
    return made;
  }

 private:
  template <class Engine>
  GRIDRAND_FN static bool is(int engine) {
    return engine == detail::all_engines::find<Engine>();
  }

  template <class Engine>
  GRIDRAND_FN static words<4> retry_block_of(const generator<Engine>& rng, u64 place, u32 number) {
    return detail::retry_stream<Engine>{rng.key(), rng.sequence(), place}.block(number);
  }
};

/// A generator whose engine is a place in detail::all_engines.
class any_words {
 public:
  OUT_OF_LINE any_words(int engine, const address& at)
      : engine_{engine}, position_{at.position}, generators_{engine, at} {}

  OUT_OF_LINE u32 operator()() {
    ++position_;
    return generators_.word(engine_);
  }

  struct retries {
    const any_words* from;
    u64 position;

    [[nodiscard]] OUT_OF_LINE words<4> block(u32 number) const {
      ++from->retry_blocks;
      return from->generators_.retry_block(from->engine_, position, number);
    }
    [[nodiscard]] GRIDRAND_FN retries after(u64 count) const { return {from, position + count}; }
  };

  [[nodiscard]] GRIDRAND_FN retries next_retries() const { return {this, position_}; }

  mutable u64 retry_blocks = 0;  // read so far

 private:
  int engine_;
  u64 position_;
  detail::all_engines::apply<one_of_each> generators_;
};

template <class T>
GRIDRAND_FN u64 bits_of(T value) {
  using narrow = detail::conditional<sizeof(T) == 1, u8, u16>;
  return detail::bit_cast<detail::conditional<(sizeof(T) < 4), narrow, detail::unsigned_like<T>>>(
      value);
}

/// A listed law with its parameters set. A value is given as the integer that has its bits.
class any_law {
 public:
  static constexpr int most_words = 16;

  /// `index` is a place in detail::all_distributions.
  OUT_OF_LINE any_law(int index, const parameter_list& parameters, const table_view& table) {
    choose(detail::all_distributions{}, index, reader{parameters.items, &table});
  }

  int words = 0;
  int input_bits = 0;  // of each part of an input
  int listed_as = 0;

  [[nodiscard]] GRIDRAND_FN const void* sampler() const { return storage_; }

  /// The value whose own words are `own`, and whose retries are those of the next value of `rng`.
  [[nodiscard]] GRIDRAND_FN u64 scripted(const u32* own, const any_words& rng) const {
    return evaluate_(storage_, own, rng.next_retries()) & mask_;
  }

  /// With an index of 0 or more, two inputs in three are shifted toward an end of their range.
  OUT_OF_LINE u64 draw(any_words& rng, int index = -1) const {
    const any_words::retries retries = rng.next_retries();
    u32 own[most_words];
    for (int word = 0, part = 0; word < words; ++part) {
      u64 input = rng();
      if (input_bits == 64) input = input << 32 | rng();
      if (index >= 0 && (index + part) % 3 != 0) {
        input >>= index % input_bits;
        if ((index / input_bits >> part & 1) != 0) input = ~input;
      }
      if (input_bits == 64) own[word++] = detail::high_word(input);
      own[word++] = detail::low_word(input);
    }
    return evaluate_(storage_, own, retries) & mask_;
  }

 private:
  struct reader {
    const double* next;
    const table_view* table;

    template <class T>
    GRIDRAND_FN T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
      return parameter_as<T>(*next++, *table);
    }
  };

  template <class Sampler>
  static OUT_OF_LINE u64 evaluate_as(const void* sampler, const u32* own,
                                     any_words::retries retries) {
    return bits_of(detail::evaluate(*static_cast<const Sampler*>(sampler),
                                    detail::input_at<Sampler>(own), retries));
  }

  template <class Law>
  GRIDRAND_FN void hold(const Law& law) {
    if constexpr (detail::has_forms<Law>) {
      law.is_short() ? hold(law.short_form()) : hold(law.long_form());
    } else {
      using kept = detail::sampler_of<Law>;
      using input = typename Law::input_type;
      static_assert(sizeof(kept) <= sizeof storage_ && words_per_value<Law> <= most_words);
      if constexpr (!__is_empty(kept)) {  // the one byte of an empty class has no value
        const kept whole = law;
        for (unsigned i = 0; i < sizeof whole; ++i) {
          storage_[i] = reinterpret_cast<const u8*>(&whole)[i];
        }
      }
      evaluate_ = evaluate_as<kept>;
      words = words_per_value<Law>;
      listed_as = detail::listed_as<Law>;
      mask_ = ~u64{0} >> (64 - 8 * sizeof(typename Law::result_type));
      if constexpr (detail::is_array<input>) {
        input_bits = 8 * sizeof(typename input::value_type);
      } else {
        input_bits = 8 * sizeof(input);
      }
    }
  }

  template <class Law>
  OUT_OF_LINE void make(reader from) {
    hold(Law::from_parameters(from));
  }

  template <class... Laws>
  GRIDRAND_FN void choose(detail::type_list<Laws...> /*list*/, int index, const reader& from) {
    ((index-- == 0 ? make<Laws>(from) : void()), ...);
  }

  alignas(8) u8 storage_[256] = {};
  u64 (*evaluate_)(const void*, const u32*, any_words::retries) = nullptr;
  u64 mask_ = 0;
};

/// A known answer with numbers for its names, and with its table in the right memory.
struct question {
  int engine;
  int law;
  address start;
  parameter_list parameters;
  table_view table;
};

/// The digest and the tail digest.
OUT_OF_LINE array<u64, 2> digests_of_draws(const question& asked) {
  const any_law law{asked.law, asked.parameters, asked.table};
  any_words for_plain{asked.engine, asked.start};
  any_words for_tails = for_plain;
  digest plain;
  digest tails;
  for (int i = 0; i < values; ++i) {
    plain.add(law.draw(for_plain));
    tails.add(law.draw(for_tails, i));
  }
  return {{plain.value(), tails.value()}};
}

}  // namespace gridrand::known
