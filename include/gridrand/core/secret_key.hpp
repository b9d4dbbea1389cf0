#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {
namespace detail {
struct secret_key_access;
}  // namespace detail

/// ChaCha20's 256-bit key. It has no default and no conversion from a seed, so a guessable key
/// takes a deliberate act. secret_key_from_os() makes a good one.
class secret_key {
 public:
  static constexpr int size = 32;

  /// Reads `size` bytes, in the order of RFC 8439.
  GRIDRAND_FN static secret_key from_bytes(const unsigned char* bytes) {
    array<u32, 8> words{};
    GRIDRAND_UNROLL
    for (int i = 0; i < size; ++i) words[i / 4] |= u32{bytes[i]} << (i % 4 * 8);
    return secret_key{words};
  }

  /// The key as little-endian words.
  [[nodiscard]] GRIDRAND_FN const array<u32, 8>& reveal() const { return words_; }

  /// Takes the same time wherever the keys differ.
  friend GRIDRAND_FN bool operator==(const secret_key& a, const secret_key& b) {
    u32 difference = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < 8; ++i) difference |= a.words_[i] ^ b.words_[i];
    return difference == 0;
  }
  friend GRIDRAND_FN bool operator!=(const secret_key& a, const secret_key& b) { return !(a == b); }

 private:
  friend struct detail::secret_key_access;

  GRIDRAND_FN explicit secret_key(const array<u32, 8>& words) : words_{words} {}

  array<u32, 8> words_;
};

struct detail::secret_key_access {
  GRIDRAND_FN static secret_key from_words(const u32* w) {
    return secret_key{{{w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]}}};
  }
};

}  // namespace gridrand
