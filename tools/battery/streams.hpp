// The ways in which parallel programs read numbers, each as one endless stream of words.
#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <gridrand/gridrand.hpp>
#include <map>
#include <string>
#include <vector>

namespace gridrand::battery {

using page = std::array<u32, 4096>;
/// Writes the stream's next page.
using word_stream = std::function<void(page&)>;

/// As many generators side by side as a block of GPU threads may have.
inline constexpr u64 neighbours = 1024;

/// An engine with a secret key has no seeds, so the seed followed by zeros stands in.
template <class Engine>
typename Engine::key_type key_of(seed value) {
  const words<8> padded{{detail::low_word(value.value), detail::high_word(value.value)}};
  return detail::key_from_words<typename Engine::key_type>(padded);
}

/// A word from each of the generators make(0), make(1) ... in turn.
template <u64 Members, class Make>
word_stream interleaved(const Make& make) {
  std::vector<decltype(make(0))> team;
  team.reserve(Members);
  for (u64 i = 0; i < Members; ++i) team.push_back(make(i));
  return [team](page& words) mutable {
    for (u64 i = 0; i < Members; ++i) {
      auto member = team[i];  // a copy stays in registers
      for (u64 place = i; place < words.size(); place += Members) words[place] = member();
      team[i] = member;
    }
  };
}

/// The four words of make(0), then those of make(1), and so on.
template <class Make>
word_stream in_fours(const Make& make) {
  return [make, turn = u64{0}](page& out) mutable {
    for (u64 place = 0; place < out.size();) {
      for (const u32 word : make(turn++).items) out[place++] = word;
    }
  };
}

template <class Engine>
words<4> first_four(generator<Engine> rng) {
  return {{rng(), rng(), rng(), rng()}};
}

template <class Engine>
std::map<std::string, word_stream> streams(seed start) {
  using rng = generator<Engine>;
  const auto key = key_of<Engine>(start);
  std::map<std::string, word_stream> all{
      {"one-sequence", interleaved<1>([&](u64) { return rng{key}; })},
      {"sequences", interleaved<neighbours>([&](u64 i) { return rng(key, sequence{i}); })},
      {"seeds",
       interleaved<neighbours>([&](u64 i) { return rng{key_of<Engine>(seed{start.value + i})}; })},
      {"derived-seeds",
       in_fours([start](u64 i) { return first_four(rng{key_of<Engine>(start.derive(i))}); })},
      // The first two blocks of the retry stream at each position.
      {"retries", in_fours([key](u64 i) {
         return detail::retry_stream<Engine>{key, 0, i / 2}.block(i % 2);
       })},
      // Doubles, since a float's 24 bits cannot give a whole word back.
      {"normals", [source = rng{key}](page& words) mutable {
         for (u32& word : words) {
           const double u = std::erfc(-source.draw(normal<double>{}) / std::sqrt(2)) / 2;
           word = static_cast<u32>(std::fmin(u * 0x1p32, 0x1p32 - 1));
         }
       }}};
  if constexpr (detail::by_run<Engine>) {
    all["run-starts"] = in_fours([key](u64 i) {
      return first_four(rng{key, sequence{}, position{i * Engine::run_words}});
    });
  }
  return all;
}

}  // namespace gridrand::battery
