// One thread's draws from an engine that is chosen at run time.
#pragma once

#include <gridrand/fill/kernels/word_tiles.cuh>

namespace gridrand::detail {

/// An engine that goes by block makes one for each draw, so this suits laws that cost far more.
class any_draws {
 public:
  __device__ any_draws(const any_sequence<all_engines>& from, u64 position)
      : from_{from}, position_{position} {
    from.with_engine([&](auto tag, const auto& key) {
      using engine = typename decltype(tag)::type;
      if constexpr (!by_block<engine>) keep(cursor<engine>{key, from.number(), position});
    });
  }

  template <int Count>
  __device__ words<Count> next_words() {
    words<Count> made{};
    from_.with_engine([&](auto tag, const auto& key) {
      using engine = typename decltype(tag)::type;
      cursor<engine> place = resumed<engine>(key);
      GRIDRAND_ROLLED
      for (int done = 0; done < Count; ++done) {
        GRIDRAND_UNROLL
        for (int i = 0; i + 1 < Count; ++i) made[i] = made[i + 1];
        made[Count - 1] = place.next(key, from_.number(), position_ + done);
      }
      if constexpr (!by_block<engine>) keep(place);
    });
    position_ += Count;
    return made;
  }

  template <class Law>
  __device__ typename Law::result_type draw(const Law& law) {
    const any_retry_stream<all_engines> retries{from_, position_};
    return evaluate(law, input_at<Law>(next_words<words_per_value<Law>>().items), retries);
  }

 private:
  template <class Engine>
  [[nodiscard]] __device__ cursor<Engine> resumed(const typename Engine::key_type& key) const {
    if constexpr (by_block<Engine>) {
      return {key, from_.number(), position_};
    } else {
      typename cursor<Engine>::state_type state;
      memcpy(&state, &kept_, sizeof state);
      return {state, position_};
    }
  }

  template <class Cursor>
  __device__ void keep(const Cursor& place) {
    memcpy(&kept_, &place.state(), sizeof place.state());
  }

  const any_sequence<all_engines>& from_;
  u64 position_;
  words<most_kept_words<all_engines>> kept_{};
};

}  // namespace gridrand::detail
