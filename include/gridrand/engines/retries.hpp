// Retry streams: the words that a rejection sampler reads when a value's own do not settle it.
//
// Each address has a stream of its own, so retries never move a generator. Block j is the retry
// engine's block at counter (position, sequence), under a key that depends on j but not on the
// address. Many values can therefore retry side by side under one key.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/engines/contract.hpp>

namespace gridrand::detail {

template <class Engine>
GRIDRAND_FN words<retry_block_words> retry_block(const typename Engine::key_type& retry_key,
                                                 u64 sequence, u64 position) {
  const auto block = block_at<typename Engine::retry_engine>(retry_key, sequence, position);
  return {{block[0], block[1], block[2], block[3]}};
}

template <class Engine>
struct retry_stream {
  const typename Engine::key_type& key;
  u64 sequence;
  u64 position;  // of the value's first word

  [[nodiscard]] GRIDRAND_FN words<retry_block_words> block(u32 number) const {
    return retry_block<Engine>(Engine::retry_key(key, number), sequence, position);
  }

  /// The stream of a value that starts `count` words later.
  [[nodiscard]] GRIDRAND_FN retry_stream after(u64 count) const {
    return {key, sequence, position + count};
  }
};

}  // namespace gridrand::detail
