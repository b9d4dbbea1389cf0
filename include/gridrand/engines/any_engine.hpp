// A sequence whose engine is chosen at run time. Code that takes one is compiled once for each
// distribution, and not once more for each engine.
#pragma once

#include <gridrand/engines/all.hpp>
#include <gridrand/engines/retries.hpp>

namespace gridrand::detail {

class any_sequence {
 public:
  any_sequence() = default;

  template <class Engine>
  GRIDRAND_FN static any_sequence of(const typename Engine::key_type& key, u64 number) {
    any_sequence made{};
    made.engine_ = all_engines::find<Engine>();
    made.number_ = number;
    if constexpr (is_same<Engine, chacha20>) {
      made.key_ = key.reveal();
    } else {
      made.key_[0] = low_word(key.value);
      made.key_[1] = high_word(key.value);
    }
    return made;
  }

  template <class Engine>
  [[nodiscard]] GRIDRAND_FN bool uses() const {
    return engine_ == all_engines::find<Engine>();
  }

  template <class Engine>
  [[nodiscard]] GRIDRAND_FN typename Engine::key_type key() const {
    if constexpr (is_same<Engine, chacha20>) {
      return __builtin_bit_cast(secret_key, key_);
    } else {
      return seed{join(key_[1], key_[0])};
    }
  }

  [[nodiscard]] GRIDRAND_FN u64 number() const { return number_; }

  /// Philox::retry_key or xorwow::retry_key, which differ in one counter word.
  [[nodiscard]] GRIDRAND_FN seed seeded_retry_key(u32 block) const {
    return tagged_key(key<philox>(), uses<philox>() ? philox::retry_label : xorwow::retry_label,
                      block, retry_tag);
  }

 private:
  words<8> key_;
  u64 number_;
  int engine_;
};

/// retry_stream for an any_sequence.
struct any_retry_stream {
  const any_sequence& from;
  u64 position;

  [[nodiscard]] GRIDRAND_FN words<retry_block_words> block(u32 number) const {
    if (from.uses<chacha20>()) {
      return retry_stream<chacha20>{from.key<chacha20>(), from.number(), position}.block(number);
    }
    return retry_block<philox>(from.seeded_retry_key(number), from.number(), position);
  }

  [[nodiscard]] GRIDRAND_FN any_retry_stream after(u64 count) const {
    return {from, position + count};
  }
};

}  // namespace gridrand::detail
