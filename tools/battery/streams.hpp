// The ways in which parallel programs read numbers, each as one endless stream of words.
#pragma once

#include <cmath>
#include <functional>
#include <gridrand/gridrand.hpp>
#include <map>
#include <string>
#include <vector>

namespace gridrand::battery {

using word_stream = std::function<u32()>;

inline constexpr u64 first_seed = 1234;
/// As many generators side by side as a block of GPU threads may have.
inline constexpr u64 neighbours = 1024;

/// ChaCha20 has no seeds, so a key with the seed in its first bytes and zeros after stands in.
template <class Engine>
typename Engine::key_type key_of(seed value) {
  if constexpr (detail::is_same<Engine, chacha20>) {
    array<u8, secret_key::size> bytes{};
    for (int i = 0; i < 8; ++i) bytes[i] = static_cast<u8>(value.value >> 8 * i);
    return secret_key::from_bytes(bytes.items);
  } else {
    return value;
  }
}

/// A word from each of the generators make(0), make(1) ... in turn.
template <class Make>
word_stream interleaved(const Make& make) {
  std::vector<decltype(make(0))> team;
  team.reserve(neighbours);
  for (u64 i = 0; i < neighbours; ++i) team.push_back(make(i));
  return [team, turn = u64{0}]() mutable { return team[turn++ % neighbours](); };
}

/// The four words of make(0), then those of make(1), and so on.
template <class Make>
word_stream in_fours(const Make& make) {
  return [make, four = words<4>{}, turn = u64{0}]() mutable {
    if (turn % 4 == 0) four = make(turn / 4);
    return four[static_cast<int>(turn++ % 4)];
  };
}

template <class Engine>
std::map<std::string, word_stream> streams() {
  using rng = generator<Engine>;
  const seed start{first_seed};
  const auto key = key_of<Engine>(start);
  return {{"one-sequence", rng{key}},
          {"sequences", interleaved([&](u64 i) { return rng(key, sequence{i}); })},
          {"seeds", interleaved([](u64 i) { return rng{key_of<Engine>(seed{first_seed + i})}; })},
          {"derived-seeds", in_fours([start](u64 i) {
             rng child{key_of<Engine>(start.derive(i))};
             return words<4>{{child(), child(), child(), child()}};
           })},
          // The first two blocks of the retry stream at each position.
          {"retries", in_fours([key](u64 i) {
             return detail::retry_stream<Engine>{key, 0, i / 2}.block(i % 2);
           })},
          // Doubles, since a float's 24 bits cannot give a whole word back.
          {"normals", [source = rng{key}]() mutable {
             const double u = std::erfc(-source.draw(normal<double>{}) / std::sqrt(2)) / 2;
             return static_cast<u32>(std::fmin(u * 0x1p32, 0x1p32 - 1));
           }}};
}

}  // namespace gridrand::battery
