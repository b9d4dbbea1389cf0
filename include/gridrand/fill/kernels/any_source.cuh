// A generator whose engine a kernel chooses at run time, from a list. A kernel that takes one is
// compiled once for each distribution, and not once more for each engine.
#pragma once

#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

/// The list that a kernel for Engine is compiled with.
template <class Engine>
using engines_with = conditional<is_listed<Engine>, all_engines, type_list<Engine>>;

template <class... Engines>
using retry_engines_of = distinct<typename Engines::retry_engine...>;

/// type_list::with_type_at, for a kernel.
template <class... Engines, class Visitor>
__device__ __forceinline__ void visit_type(type_list<Engines...> /*list*/, int index,
                                           const Visitor& visit) {
  static_cast<void>(((index-- == 0 && (visit(type_tag<Engines>{}), true)) || ...));
}

template <class Engines>
class any_sequence {
  using retry_engines = typename Engines::template apply<retry_engines_of>;

 public:
  any_sequence() = default;

  template <class Engine>
  GRIDRAND_FN static any_sequence of(const typename Engine::key_type& key, u64 number) {
    static_assert(Engines::template find<Engine>() >= 0);
    any_sequence made{};
    const auto key_words = words_of_key(key);
    GRIDRAND_UNROLL
    for (int i = 0; i < static_cast<int>(sizeof key / sizeof(u32)); ++i)
      made.key_[i] = key_words[i];
    made.number_ = number;
    made.engine_ = Engines::template find<Engine>();
    made.retry_engine_ = retry_engines::template find<typename Engine::retry_engine>();
    made.retry_label_ = Engine::retry_label;
    made.steps_ = !by_block<Engine>;
    return made;
  }

  [[nodiscard]] GRIDRAND_FN u64 number() const { return number_; }

  /// Whether its engine goes by run or by jump.
  [[nodiscard]] GRIDRAND_FN bool steps() const { return steps_; }

  /// Calls work(type_tag<Engine>{}, key).
  template <class Work>
  __device__ __forceinline__ void with_engine(const Work& work) const {
    visit_type(Engines{}, engine_,
               [&](auto tag) { work(tag, key_for<typename decltype(tag)::type>()); });
  }

  /// Calls work(type_tag<RetryEngine>{}, key) for block `number` of the retry streams. Engines that
  /// share a retry engine share this code.
  template <class Work>
  __device__ __forceinline__ void with_retry_key(u32 number, const Work& work) const {
    visit_type(retry_engines{}, retry_engine_, [&](auto tag) {
      using engine = typename decltype(tag)::type;
      work(tag, tagged_key<engine>(key_for<engine>(), retry_label_, number, retry_tag));
    });
  }

 private:
  template <class Engine>
  [[nodiscard]] GRIDRAND_FN typename Engine::key_type key_for() const {
    return key_from_words<typename Engine::key_type>(key_);
  }

  words<8> key_;
  u64 number_;
  int engine_;
  int retry_engine_;
  u32 retry_label_;
  bool steps_;
};

/// retry_stream for an any_sequence.
template <class Engines>
struct any_retry_stream {
  const any_sequence<Engines>& from;
  u64 position;

  [[nodiscard]] __device__ __forceinline__ words<retry_block_words> block(u32 number) const {
    words<retry_block_words> made{};
    from.with_retry_key(number, [&](auto tag, const auto& key) {
      made = retry_block<typename decltype(tag)::type>(key, from.number(), position);
    });
    return made;
  }

  [[nodiscard]] GRIDRAND_FN any_retry_stream after(u64 count) const {
    return {from, position + count};
  }
};

/// A cuda_source of any engine in a list.
template <class Engines>
struct any_source {
  any_sequence<Engines> sequence;
  u64 position;
  const void* on_device;

  template <class Engine>
  GRIDRAND_FN static any_source of(const generator<Engine>& rng, const void* on_device) {
    return {any_sequence<Engines>::template of<Engine>(rng.key(), rng.sequence()), rng.position(),
            on_device};
  }

  /// Where the generator stands now.
  [[nodiscard]] __device__ any_source current() const {
    any_source now = *this;
    if (on_device == nullptr) return now;
    sequence.with_engine([&](auto tag, const auto& /*key*/) {
      using state = device_state<typename decltype(tag)::type>;
      now = of(static_cast<const state*>(on_device)->rng, nullptr);
    });
    return now;
  }
};

template <class Engine>
any_source<engines_with<Engine>> any_source_of(const cuda_source<Engine>& given) {
  return any_source<engines_with<Engine>>::of(given.by_value, given.on_device);
}

inline any_source<all_engines> any_source_of(const listed_source& given) {
  any_source<all_engines> made{};
  given.visit([&](const auto& own) { made = any_source_of(own); });
  return made;
}

}  // namespace gridrand::detail
