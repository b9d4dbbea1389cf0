// One known answer, and how to compute it from draws. This compiles wherever the headers do.
#pragma once

#include <gridrand/gridrand.hpp>

namespace gridrand::known {

/// How many values an answer covers: more than any back end's batch, and a multiple of none.
inline constexpr int values = 1031;

struct answer {
  const char* engine;
  u64 key;  // the seed; or, for ChaCha20, byte i of the key is key + i
  u64 sequence;
  u64 position;
  const char* law;
  const char* type;
  double parameters[3];  // in the order of the constructor
  u64 digest;            // of the values
  u64 tail_digest;       // of as many, with input i shifted right by i % width and so into a tail
};

class digest {
 public:
  template <class T>
  GRIDRAND_FN void add(T value) {
    using bits = detail::conditional<sizeof(T) == 1, u8, detail::unsigned_like<T>>;
    state_ = (state_ ^ detail::bit_cast<bits>(value)) * 0x9E3779B97F4A7C15U;
    state_ ^= state_ >> 32;
  }

  [[nodiscard]] GRIDRAND_FN u64 value() const { return state_; }

 private:
  u64 state_ = 1;
};

template <class Engine>
GRIDRAND_FN generator<Engine> generator_of(const answer& known) {
  const sequence which{known.sequence};
  const position where{known.position};
  if constexpr (detail::is_same<typename Engine::key_type, seed>) {
    return generator<Engine>{seed{known.key}, which, where};
  } else {
    array<u8, secret_key::size> bytes{};
    for (int i = 0; i < secret_key::size; ++i) bytes[i] = static_cast<u8>(known.key + i);
    return generator<Engine>{secret_key::from_bytes(bytes.items), which, where};
  }
}

struct parameter_reader {
  const double* next;

  template <class T>
  GRIDRAND_FN T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    using number = detail::conditional<detail::is_same<T, interval>, int, T>;
    return static_cast<T>(static_cast<number>(*next++));
  }
};

template <class Distribution>
GRIDRAND_FN Distribution law_of(const answer& known) {
  parameter_reader reader{known.parameters};
  return Distribution::from_parameters(reader);
}

/// Both digests, computed by the code that includes this, under its own flags.
template <class Engine, class Distribution>
GRIDRAND_FN array<u64, 2> digests_of_draws(const answer& known) {
  using input = typename Distribution::input_type;
  constexpr int width = 8 * sizeof(input);
  const auto law = law_of<Distribution>(known);
  generator<Engine> rng = generator_of<Engine>(known);
  generator<Engine> inputs = rng;
  digest plain;
  digest tails;
  GRIDRAND_ROLLED
  for (int i = 0; i < values; ++i) {
    plain.add(rng.draw(law));
    const input small = inputs.draw(bits<input>{}) >> (i % width);
    tails.add(law(i / width % 2 == 0 ? small : ~small));
  }
  return {{plain.value(), tails.value()}};
}

/// Of math::log on positive reals of every size. One in four is subnormal.
template <class T>
GRIDRAND_FN u64 digest_of_log() {
  using format = detail::real_format<T>;
  generator<> rng{seed{1234}};
  digest sum;
  GRIDRAND_ROLLED
  for (int i = 0; i < values; ++i) {
    const auto limit = i % 4 == 0 ? format::smallest_normal : format::infinity;
    sum.add(math::log(lane::as_real(rng.draw(bits<typename format::word>{}) % limit)));
  }
  return sum.value();
}

}  // namespace gridrand::known
