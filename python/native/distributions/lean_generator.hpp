// A generator that a sample makes in the driver on a CPU, by split() or gridrand.jit.generator.
// A sample may make thousands and draw a few values from each, so nothing is made ahead.
#pragma once

#include <new>

#include "any_source.hpp"

namespace gridrand::python {

/// It has the calls of own_generator. Numba allocates it, and never moves it.
template <class Engine>
class lean_generator {
 public:
  static void start(void* room, u64 key, u64 which, u64 first) {
    new (room) lean_generator{key, which, first};
  }
  static void start_child(void* room, any_source* parent) {
    new (room) lean_generator<philox>{*parent};
  }
  static u64 seed_of(const lean_generator* self) { return self->rng_.seed().value; }
  static u64 sequence_of(const lean_generator* self) { return self->rng_.sequence(); }
  static u64 position_of(const lean_generator* self) { return self->rng_.position(); }

  // Both make it in place. A copy's wide loads would wait for the narrow stores just before them.
  lean_generator(u64 key, u64 which, u64 first) : rng_{seed{key}, which, first} {}
  explicit lean_generator(any_source& parent) : rng_{parent.split()} {}

 private:
  any_source source_{&rng_};  // first, so that any_source's draws take this object's address
  generator<Engine> rng_;
};

}  // namespace gridrand::python
