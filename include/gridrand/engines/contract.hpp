// What an engine is: a function from (key, sequence, position) to a word. The rest of the library
// asks this contract and the list in all.hpp, and names an engine only to pick a tuned kernel.
//
//   struct mine : detail::contract::engine<seed, detail::access::by_block, philox, 7> {
//     static constexpr const char* name = "mine";  // in saved texts, checkpoints and options
//     ...                                          // what its kind of access asks for
//   };
//
// U below is a lane type: u32, or a vector of words on a CPU. `low` and `high` are the halves of a
// 64-bit number in each lane. S is u64, or a sequence in each lane: read it as
// U{low_word(sequence)} and U{high_word(sequence)}.
//
// by_block  Each block of words is computed by itself, so any word costs one block.
//   static constexpr int block_words;  // 4, 8 or 16
//   template <class U, class S> static array<U, block_words> block(key, S sequence, U low, U high);
//
// by_run    Each run of words starts by itself and then steps, so any word costs part of one run.
//   static constexpr u32 run_words;  // a power of two, from 64 to 1,024
//   template <class U> struct state;
//   template <class U, class S> static state<U> start(key, S sequence, U low, U high);
//   template <class U> static U next(state<U>&);
//
// by_jump   The whole sequence is one recurrence, so reaching a word costs a jump.
//   template <class U> struct state_of;
//   using state = state_of<u32>;
//   static state origin(key);  // at position 0 of sequence 0
//   static void jump(state&, u64 sequences, u64 words);
//   template <class U> static U next(state_of<U>&);
//
// Every function is a GRIDRAND_FN. A state is made of words alone, and has at most sixteen. No two
// listed engines may share a name or a retry stream, which tests/generator_test.cpp checks.
#pragma once

#include <gridrand/core/address.hpp>
#include <gridrand/core/secret_key.hpp>

namespace gridrand::detail {

enum class access { by_block, by_run, by_jump };

template <class Engine>
inline constexpr bool by_block = Engine::reached == access::by_block;
template <class Engine>
inline constexpr bool by_run = Engine::reached == access::by_run;
template <class Engine>
inline constexpr bool by_jump = Engine::reached == access::by_jump;

/// Whether its key must not be shown, or be made from a seed.
template <class Engine>
inline constexpr bool is_secret = is_same<typename Engine::key_type, secret_key>;

template <class Engine>
GRIDRAND_FN array<u32, Engine::block_words> block_at(const typename Engine::key_type& key,
                                                     u64 sequence, u64 index) {
  return Engine::block(key, sequence, low_word(index), high_word(index));
}

/// A key as words, the lowest first.
GRIDRAND_FN array<u32, 2> words_of_key(seed key) {
  return {{low_word(key.value), high_word(key.value)}};
}
GRIDRAND_FN array<u32, 8> words_of_key(const secret_key& key) {
  return key.reveal();
}

/// The key that the first of `words` make.
template <class Key, int N>
GRIDRAND_FN Key key_from_words(const array<u32, N>& words) {
  static_assert(sizeof(Key) <= sizeof words);
  if constexpr (is_same<Key, seed>) {
    // Unlike a join, this lets nvcc load a key and its neighbour from shared memory at once.
    return seed{bit_cast<u64>(array<u32, 2>{{words[0], words[1]}})};
  } else {
    return secret_key_access::from_words(words.items);
  }
}

/// A key from a block that no draw reaches. core/address.hpp has the tags.
template <class Engine>
GRIDRAND_FN typename Engine::key_type tagged_key(const typename Engine::key_type& key, u64 label,
                                                 u32 number, u32 tag) {
  return key_from_words<typename Engine::key_type>(Engine::block(key, label, number, tag));
}

// A namespace of its own, or argument-dependent lookup would offer users all of `detail`.
namespace contract {

/// Key is `seed` or `secret_key`. Retry streams are blocks of RetryEngine, which goes by block and
/// has the same kind of key; it may be the engine itself. Engines that share one differ in their
/// RetryLabel, so that their retries are unrelated.
template <class Key, access Access, class RetryEngine, u32 RetryLabel>
struct engine {
  static_assert(is_same<Key, seed> || is_same<Key, secret_key>);

  using key_type = Key;
  static constexpr access reached = Access;
  /// Whether every word is as cheap to reach as the next one.
  static constexpr bool random_access = Access == access::by_block;

  using retry_engine = RetryEngine;
  static constexpr u32 retry_label = RetryLabel;

  /// The key of one block of every retry stream.
  GRIDRAND_FN static Key retry_key(const Key& key, u32 block) {
    return tagged_key<RetryEngine>(key, RetryLabel, block, retry_tag);
  }
};

}  // namespace contract
}  // namespace gridrand::detail
