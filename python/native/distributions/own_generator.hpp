// What gridrand.jit.generator gives in the user's own code for a CPU.
//
// A call into the module takes longer than a cheap draw. But a value has an address, so a place in
// the user's code that keeps drawing from one distribution can have its values made ahead by the
// fills' vector loops. The user's compiled code finds them on a shelf, and calls only if it does
// not.
#pragma once

#include "any_source.hpp"

namespace gridrand::python {

/// The values of one distribution at evenly spaced positions.
struct shelf {
  static constexpr u64 most_values = 384;
  /// In `distribution`: the arguments keep changing, so the values are those of the default ones.
  static constexpr u64 is_standard = u64{1} << 32;

  u64 distribution = ~is_standard;  // its place in the catalogue
  u64 arguments[7] = {};            // the bits of law_arguments' reals, and then its wholes
  u64 count = 0;
  u64 first = 0;  // value i has the position first + i * words
  u64 words = 0;
  u64 inverse = 0;  // of the odd factor of `words`
  u64 twos = 0;     // the exponent of the other
  u64 last = 0;     // the position of the latest value that was drawn by a call, or made ahead
  u64 streak = 0;   // about how many values came close together up to there
  alignas(u64) u8 values[most_values * sizeof(u64)];

  /// It is huge for a position between two values: Granlund and Montgomery, "Division by invariant
  /// integers using multiplication" (1994).
  [[nodiscard]] u64 index_of(u64 position) const {
    const u64 scaled = (position - first) * inverse;
    return scaled >> twos | scaled << (0 - twos) % 64;
  }
};

/// Numba allocates it, never moves it, and calls `end` before it frees it.
class own_generator {
 public:
  static constexpr u64 shelf_count = 8;

  template <class Engine>
  static void start(void* room, u64 key, u64 which, u64 first) {
    new (room) own_generator{generator<Engine>{seed{key}, sequence{which}, position{first}}};
  }
  static void start_child(void* room, any_source* parent) {
    new (room) own_generator{parent->split()};
  }
  static void end(own_generator* self) {
    if (self->store_ != &empty_store) delete self->store_;
  }
  template <class Engine>
  static u64 seed_of(const own_generator* self) {
    return std::get<generator<Engine>>(self->window_.source()).seed().value;
  }
  static u64 sequence_of(const own_generator* self) {
    return std::visit([](const auto& rng) { return rng.sequence(); }, self->window_.source());
  }
  static u64 position_of(const own_generator* self) { return self->window_.position(); }

  any_source& source() { return source_; }
  word_window& window() { return window_; }

  [[nodiscard]] const shelf& shelf_at(u64 place) const { return store_->shelves[place]; }
  /// The same, to write to. Null for the first draws, so that a generator which makes no more
  /// allocates nothing.
  GRIDRAND_FN shelf* shelf_for(u64 place) {
    if (GRIDRAND_SELDOM(store_ == &empty_store) && (++draws_ != 40 || !add_store())) return nullptr;
    return &store_->shelves[place];
  }

  /// In bytes: where a generator has its position, and a pointer to its shelves.
  static std::pair<std::ptrdiff_t, std::ptrdiff_t> offsets() {
    const own_generator any{generator<philox>{seed{0}}};
    const auto of = [&](const void* member) {
      return static_cast<const u8*>(member) - reinterpret_cast<const u8*>(&any);
    };
    return {of(&any.window_.position()), of(&any.store_)};
  }

 private:
  struct store {
    shelf shelves[shelf_count];
    u32 words[768];  // whole batches of any instruction set's Philox
  };
  static store empty_store;  // which nothing writes

  template <class Engine>
  explicit own_generator(const generator<Engine>& rng) : window_{rng, words_, std::size(words_)} {}

  bool add_store();

  any_source source_{&window_};  // first, so that any_source's draws take this object's address
  word_window window_;
  store* store_ = &empty_store;
  u64 draws_ = 0;
  u32 words_[128];  // few enough for the allocator's quick sizes
};

/// For catalogue::entries()[index], if it is offered and reads no table. It is
/// Result(own_generator*, 4 doubles, 3 i64, u64 shelf), and follows NumPy.
void* own_draw_of(std::size_t index);

}  // namespace gridrand::python
