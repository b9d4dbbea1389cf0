#include "generator.hpp"

#include <algorithm>
#include <cstring>
#include <fill/cpu/word_stream.hpp>
#include <gridrand/entropy.hpp>
#include <gridrand/text_form.hpp>
#include <new>
#include <optional>

#include "status.hpp"

namespace gridrand::c {
namespace {

using detail::all_engines;

template <class T>
GRIDRAND_FN T read_as(const u64* from) {
  static_assert(std::is_trivially_copyable_v<T>);
  alignas(T) unsigned char bytes[sizeof(T)];
  std::memcpy(bytes, from, sizeof bytes);
  return *std::launder(reinterpret_cast<T*>(bytes));
}

/// What state_ holds for an engine that can start anywhere: the address after the words made.
template <class Engine>
struct address_state {
  using key_type = typename Engine::key_type;
  static constexpr u32 unit = Engine::block_words;
  static constexpr int size = 2 + sizeof(key_type) / sizeof(u64);

  static void store(const generator<Engine>& from, u64* state) {
    state[0] = from.position();
    state[1] = from.sequence();
    std::memcpy(state + 2, &from.key(), sizeof(key_type));
  }

  static generator<Engine> ahead(const u64* state) {
    return {read_as<key_type>(state + 2), state[1], state[0]};
  }
  static generator<Engine> behind(const u64* state) { return ahead(state); }

  static void write_words(u64* state, u32* out, u32 count) {
    generator<Engine> own = ahead(state);
    if (count > most_words / 2) {
      static const detail::isa_loops& loops = detail::loops_for(isa::automatic);
      detail::word_stream{loops, detail::cpu_source::of(own)}.write(out, count);
    } else {
      for (u32 i = 0; i < count; ++i) out[i] = own();
    }
    state[0] += count;
  }
};

/// For one that steps, and cannot go back: the generator after the words made, and before them.
template <class Engine>
struct stepping_state {
  using own = generator<Engine>;
  static constexpr u32 unit = 4;
  static constexpr int size = 2 * sizeof(own) / sizeof(u64);

  static void store(const own& from, u64* state) {
    std::memcpy(state, &from, sizeof from);
    std::memcpy(state + size / 2, &from, sizeof from);
  }

  static own ahead(const u64* state) { return read_as<own>(state); }
  static own behind(const u64* state) { return read_as<own>(state + size / 2); }

  static void write_words(u64* state, u32* out, u32 count) {
    std::memcpy(state + size / 2, state, sizeof(own));
    own rng = ahead(state);
    detail::write_words_one_by_one<Engine>(&rng, rng.position(), out, count);
    std::memcpy(state, &rng, sizeof rng);
  }
};

template <class Engine>
struct stored {
  using state =
      detail::conditional<Engine::random_access, address_state<Engine>, stepping_state<Engine>>;
  static_assert(state::size * sizeof(u64) <= sizeof(gridrand_generator::state_));

  static u64 seal_of(const gridrand_generator& rng) {
    u64 sum = 0x9E3779B97F4A7C15 * (rng.engine_ + (layout_version << 8)) + rng.made_;
    GRIDRAND_UNROLL
    for (int i = 0; i < state::size; ++i) sum += rng.state_[i];
    return sum;
  }

  static bool is_whole(const gridrand_generator& rng) {
    return rng.seal_ == seal_of(rng) && rng.made_ <= most_words &&
           rng.left_ - none_left <= rng.made_;
  }

  static void store(const generator<Engine>& from, gridrand_generator& rng) {
    rng.left_ = none_left;
    rng.made_ = 0;
    rng.engine_ = all_engines::find<Engine>();
    state::store(from, rng.state_);
    rng.seal_ = seal_of(rng);
  }

  /// A generator that draws once should not pay for many words, so it starts with few and doubles.
  static void make_words(gridrand_generator& rng, u32 needed) {
    const u32 kept = rng.left_ - none_left;
    u32 total = std::max(needed, std::clamp(2 * rng.made_, state::unit, most_words));
    const u32 past_unit = (state::ahead(rng.state_).position() + total - kept) % state::unit;
    if (total >= needed + past_unit) total -= past_unit;
    u32* const end = rng.words_ + most_words;
    if (kept != 0) std::memmove(end - total, end - kept, kept * sizeof(u32));
    rng.made_ = total - kept;
    state::write_words(rng.state_, end - rng.made_, rng.made_);
    rng.left_ = none_left + total;
    rng.seal_ = seal_of(rng);
  }

  static u64 position(const gridrand_generator& rng) {
    return state::ahead(rng.state_).position() - (rng.left_ - none_left);
  }

  static words<detail::retry_block_words> retry_block(const gridrand_generator& rng, u32 words_back,
                                                      u32 number) {
    const generator<Engine> own = state::ahead(rng.state_);
    const u64 first = position(rng) - words_back;
    return detail::retry_stream<Engine>{own.key(), own.sequence(), first}.block(number);
  }

  static any_generator unpacked(const gridrand_generator& rng) {
    generator<Engine> own = state::behind(rng.state_);
    if (position(rng) != own.position()) detail::advance(own, position(rng) - own.position());
    return own;
  }
};

/// Calls visit(stored<Engine>{}), if the number is that of an engine.
template <class Visitor>
GRIDRAND_FN void with_engine_of(const gridrand_generator& rng, const Visitor& visit) {
  all_engines::with_type_at(static_cast<int>(std::min<u64>(rng.engine_, all_engines::size)),
                            [&](auto tag) { visit(stored<typename decltype(tag)::type>{}); });
}

template <class Engine>
gridrand_generator start(const typename Engine::key_type& key, u64 which) {
  gridrand_generator rng;
  // In pieces, since compilers clear so much by a string instruction that is slow to start.
  GRIDRAND_UNROLL
  for (std::size_t i = 0; i < sizeof rng; i += 32)
    std::memset(reinterpret_cast<u8*>(&rng) + i, 0, 32);
  stored<Engine>::store(generator<Engine>{key, sequence{which}}, rng);
  return rng;
}

template <class Engine>
gridrand_generator start(u64 number, u64 which) {
  return start<Engine>(seed{number}, which);
}

template <class Engine>
gridrand_generator start(const u8* key, u64 which) {
  return key != nullptr ? start<Engine>(secret_key::from_bytes(key), which) : gridrand_generator{};
}

template <class Visitor>
gridrand_status inspect(const char* function, const gridrand_generator* rng, const Visitor& visit) {
  return guarded(function, [&] { std::visit(visit, unpacked(rng)); });
}

template <class Engine>
constexpr bool has_secret(const generator<Engine>& /*rng*/) {
  return detail::is_secret<Engine>;
}

gridrand_status write_text(const char* function, const gridrand_generator* rng, char* text,
                           std::size_t size, bool allows_secret) {
  return inspect(function, rng, [&](const auto& own) {
    if (has_secret(own) && !allows_secret) {
      throw std::invalid_argument{
          "this text would hold the secret key: call gridrand_to_secret_string if you mean that"};
    }
    const std::string line = detail::text_form(own);
    if (line.size() >= size) {
      throw std::invalid_argument{"the text needs " + std::to_string(line.size() + 1) +
                                  " bytes, not " + std::to_string(size)};
    }
    std::memcpy(not_null(text, "text"), line.c_str(), line.size() + 1);
  });
}

any_generator read_text(std::string_view text) {
  detail::field_reader reader{text, "cannot restore the generator: "};
  reader.expect("gridrand", "the text does not start with \"gridrand:\"");
  reader.field();
  const std::string_view name = reader.field();
  std::optional<any_generator> found;
  all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    if (name == engine::name) found = from_string<generator<engine>>(text);
  });
  if (!found) reader.fail("its engine is not one that this release has");
  return *found;
}

}  // namespace

void check_generator(const gridrand_generator* rng) {
  if (rng == nullptr) throw bad_generator{"the generator is null"};
  bool is_whole = false;
  with_engine_of(*rng, [&](auto engine) { is_whole = engine.is_whole(*rng); });
  if (!is_whole) throw bad_generator{"the generator was never set, or has been overwritten"};
}

void make_words(gridrand_generator* rng, u32 count) {
  check_generator(rng);
  with_engine_of(*rng, [&](auto engine) { engine.make_words(*rng, count); });
}

u64 position_of(const gridrand_generator& rng) {
  u64 found = 0;
  with_engine_of(rng, [&](auto engine) { found = engine.position(rng); });
  return found;
}

words<detail::retry_block_words> retry_block_of(const gridrand_generator& rng, u32 words_back,
                                                u32 number) {
  // Damage is found only when the words run out. Until then, a sampler must still come to an end.
  if (rng.engine_ >= all_engines::size) return stored<philox>::retry_block(rng, words_back, number);
  words<detail::retry_block_words> block{};
  with_engine_of(rng, [&](auto engine) { block = engine.retry_block(rng, words_back, number); });
  return block;
}

any_generator unpacked(const gridrand_generator* rng) {
  check_generator(rng);
  any_generator found{generator<>{seed{0}}};
  with_engine_of(*rng, [&](auto engine) { found = engine.unpacked(*rng); });
  return found;
}

void pack(const any_generator& from, gridrand_generator& rng) {
  std::visit(
      [&](const auto& own) {
        stored<typename std::decay_t<decltype(own)>::engine_type>::store(own, rng);
      },
      from);
}

}  // namespace gridrand::c

namespace gr = gridrand;

#include "engines.inc"

gridrand_status gridrand_seek(gridrand_generator* rng, uint64_t position) {
  return gr::c::inspect(__func__, rng, [&](auto own) {
    gr::c::pack(decltype(own){own.key(), gr::sequence{own.sequence()}, gr::position{position}},
                *rng);
  });
}

gridrand_status gridrand_get_position(const gridrand_generator* rng, uint64_t* position) {
  return gr::c::inspect(__func__, rng, [&](const auto& own) {
    *gr::c::not_null(position, "position") = own.position();
  });
}

gridrand_status gridrand_get_sequence(const gridrand_generator* rng, uint64_t* sequence) {
  return gr::c::inspect(__func__, rng, [&](const auto& own) {
    *gr::c::not_null(sequence, "sequence") = own.sequence();
  });
}

gridrand_status gridrand_get_seed(const gridrand_generator* rng, uint64_t* seed) {
  return gr::c::inspect(__func__, rng, [&](auto own) {
    if constexpr (gr::detail::is_secret<typename decltype(own)::engine_type>) {
      throw std::invalid_argument{"this engine has a secret key, not a seed"};
    } else {
      *gr::c::not_null(seed, "seed") = own.seed().value;
    }
  });
}

uint64_t gridrand_derive_seed(uint64_t seed, uint64_t label) {
  return gr::seed{seed}.derive(label).value;
}

gridrand_status gridrand_seed_from_os(uint64_t* seed) {
  return gr::c::guarded(__func__,
                        [&] { *gr::c::not_null(seed, "seed") = gr::seed_from_os().value; });
}

gridrand_status gridrand_key_from_os(uint8_t key[GRIDRAND_KEY_SIZE]) {
  return gr::c::guarded(__func__, [&] {
    const gr::secret_key made = gr::secret_key_from_os();
    std::memcpy(gr::c::not_null(key, "key"), made.reveal().items, GRIDRAND_KEY_SIZE);
  });
}

gridrand_status gridrand_to_string(const gridrand_generator* rng, char* text, size_t size) {
  return gr::c::write_text(__func__, rng, text, size, false);
}

gridrand_status gridrand_to_secret_string(const gridrand_generator* rng, char* text, size_t size) {
  return gr::c::write_text(__func__, rng, text, size, true);
}

gridrand_status gridrand_from_string(gridrand_generator* rng, const char* text) {
  return gr::c::guarded(__func__, [&] {
    gridrand_generator read{};
    gr::c::pack(gr::c::read_text(gr::c::not_null(text, "text")), read);
    *gr::c::not_null(rng, "rng") = read;
  });
}
