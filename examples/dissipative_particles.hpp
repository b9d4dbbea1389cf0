// Dissipative particle dynamics, with the forces and parameters of Groot and Warren, "Dissipative
// particle dynamics: bridging the gap between atomistic and mesoscopic simulation" (1997).
//
// Places and velocities are whole numbers. So sums do not depend on the order of the neighbours,
// and momentum is kept exactly if the two particles of each pair agree on their noise.
#pragma once

#include <gridrand/gridrand.hpp>

namespace gr = gridrand;

struct particle {
  gr::array<gr::u32, 3> place;     // in 2^-32 of the box's side, so it wraps round
  gr::array<gr::i32, 3> velocity;  // in 2^-20
};

/// Uniform, of variance 1. The threads of i and of j each compute it, and get the same.
GRIDRAND_FN float pair_noise(gr::seed seed, unsigned step, unsigned i, unsigned j) {
  gr::generator<> rng{seed.derive(step, i < j ? i : j, i < j ? j : i)};
  return rng.draw(gr::uniform<float>{-1.7320508F, 1.7320508F});
}

/// A periodic box of side^3 cells. Forces reach as far as a cell is long, and kT is 1.
struct fluid {
  using real = gr::strict<float>;
  static constexpr int density = 3;
  static constexpr float dt = 0.01F;
  static constexpr float unit = 0x1p-20F;

  gr::seed seed;
  int side;
  particle* now;
  particle* next;
  int* first;  // of each cell's particles, or -1
  int* later;  // the particle after each in its cell, or -1

  [[nodiscard]] GRIDRAND_FN int cell_of(const particle& p, int shift = 13) const {
    int cell = 0;
    for (int k = 0; k < 3; ++k, shift /= 3) {
      const int at = static_cast<int>(gr::u64{p.place[k]} * side >> 32) + shift % 3 - 1;
      cell = cell * side + (at < 0 ? side - 1 : at < side ? at : 0);
    }
    return cell;
  }

  /// Adds what j does to i's velocity in one step. What i does to j is exactly the opposite.
  GRIDRAND_FN void add_kick(unsigned step, int i, int j, gr::array<gr::i32, 3>& velocity) const {
    gr::array<real, 3> apart;
    real square = 0;
    for (int k = 0; k < 3; ++k) {
      apart[k] = real(static_cast<gr::i32>(now[i].place[k] - now[j].place[k])) * (side * 0x1p-32F);
      square += apart[k] * apart[k];
    }
    if (square >= 1 || square == 0) return;
    const real r = sqrt(square);
    real parting = 0;
    for (int k = 0; k < 3; ++k) parting += apart[k] * real(now[i].velocity[k] - now[j].velocity[k]);
    const real drag = 4.5F * (1 - r) * unit * parting / r;
    const real force = (1 - r) * (25 - drag + 30 * real(pair_noise(seed, step, i, j)));
    const real kick = force * (dt / unit) / r;  // 30 above is sqrt(2 * 4.5 / dt)
    for (int k = 0; k < 3; ++k) velocity[k] += static_cast<gr::i32>(kick * apart[k]);
  }

  GRIDRAND_FN void move(unsigned step, int i) const {
    particle own = now[i];
    for (int shift = 0; shift < 27; ++shift) {
      for (int j = first[cell_of(own, shift)]; j >= 0; j = later[j]) {
        add_kick(step, i, j, own.velocity);
      }
    }
    for (int k = 0; k < 3; ++k) {
      own.place[k] += static_cast<gr::i32>(real(own.velocity[k]) * (dt * unit * 0x1p32F) / side);
    }
    next[i] = own;
  }
};
