// What a known answer is. This compiles wherever the headers do.
#pragma once

#include <gridrand/gridrand.hpp>

namespace gridrand::known {

/// How many values an answer covers: more than any back end's batch, and a multiple of none.
inline constexpr int values = 1031;

struct address {
  u64 key = 1234;  // the seed; or, for ChaCha20, byte i of the key is key + i
  u64 sequence = 0;
  u64 position = 0;
};

/// In the order of the constructor. A number beyond an integer type stands for its greatest value.
/// Those of a law with a table say which it has: see host.hpp.
using parameter_list = array<double, 4>;

struct answer {
  const char* engine;
  address start;
  const char* law;
  const char* type;
  parameter_list parameters;
  u64 digest;       // of the values
  u64 tail_digest;  // of as many, with inputs shifted into the tails: see the oracle
};

class digest {
 public:
  /// Takes a value as the integer that has its bits.
  GRIDRAND_FN void add(u64 bits) {
    state_ = (state_ ^ bits) * 0x9E3779B97F4A7C15U;
    state_ ^= state_ >> 32;
  }

  [[nodiscard]] GRIDRAND_FN u64 value() const { return state_; }

 private:
  u64 state_ = 1;
};

template <class Engine>
GRIDRAND_FN typename Engine::key_type key_of(u64 number) {
  if constexpr (detail::is_same<typename Engine::key_type, seed>) {
    return seed{number};
  } else {
    array<u8, secret_key::size> bytes{};
    for (int i = 0; i < secret_key::size; ++i) bytes[i] = static_cast<u8>(number + i);
    return secret_key::from_bytes(bytes.items);
  }
}

template <class Engine = philox>
GRIDRAND_FN generator<Engine> generator_at(const address& at) {
  return generator<Engine>{key_of<Engine>(at.key), sequence{at.sequence}, position{at.position}};
}

template <class T>
GRIDRAND_FN T parameter_as(double number, const table_view& table) {
  using detail::is_same;
  if constexpr (is_same<T, table_view>) {
    return table;
  } else if constexpr (is_same<T, interval>) {
    return static_cast<T>(static_cast<int>(number));
  } else if constexpr (is_same<T, float> || is_same<T, double>) {
    return static_cast<T>(number);
  } else {
    constexpr auto greatest = static_cast<T>(detail::largest<T>);
    return number < static_cast<double>(greatest) ? static_cast<T>(number) : greatest;
  }
}

}  // namespace gridrand::known
