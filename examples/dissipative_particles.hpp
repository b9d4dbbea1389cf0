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

  [[nodiscard]] GRIDRAND_FN int row_of(gr::u32 place) const {
    return static_cast<int>(gr::u64{place} * side >> 32);
  }
  [[nodiscard]] GRIDRAND_FN int cell_of(const particle& p) const {
    return (row_of(p.place[0]) * side + row_of(p.place[1])) * side + row_of(p.place[2]);
  }

  /// In 2^-32 of the side, by the nearest image.
  [[nodiscard]] GRIDRAND_FN gr::i64 apart(int i, int j, int k) const {
    return static_cast<gr::i32>(now[i].place[k] - now[j].place[k]);
  }
  [[nodiscard]] GRIDRAND_FN gr::u64 square(int i, int j) const {
    gr::u64 sum = 0;
    for (int k = 0; k < 3; ++k) sum += apart(i, j, k) * apart(i, j, k);
    return sum;
  }

  /// Adds what j does to i's velocity in one step. What i does to j is exactly the opposite.
  GRIDRAND_FN void add_kick(int i, int j, real noise, gr::array<gr::i32, 3>& velocity) const {
    gr::i64 parting = 0;
    for (int k = 0; k < 3; ++k)
      parting += apart(i, j, k) * (now[i].velocity[k] - now[j].velocity[k]);
    const real length = sqrt(real(static_cast<gr::i64>(square(i, j))));
    const real weight = 1 - length * side * 0x1p-32F;
    const real drag = 4.5F * unit * weight * parting / length;
    const real force = weight * (25 - drag + 30 * noise);  // 30 is sqrt(2 * 4.5 / dt)
    const real kick = force * (dt / unit) / length;
    for (int k = 0; k < 3; ++k) velocity[k] += static_cast<gr::i32>(kick * apart(i, j, k));
  }

  /// The particles of the 27 cells around one. It goes through their lists side by side, since a
  /// CPU would guess wrongly where each ends.
  struct candidates {
    int waiting[32];
    unsigned taken = 0;
    unsigned added = 0;

    GRIDRAND_FN void add(int j) {
      waiting[added % 32] = j;
      added += j >= 0 ? 1 : 0;
    }
    GRIDRAND_FN int take() { return waiting[taken++ % 32]; }
  };

  [[nodiscard]] GRIDRAND_FN candidates around(const particle& p) const {
    int rows[3][3];
    for (int k = 0; k < 3; ++k) {
      const int row = rows[k][1] = row_of(p.place[k]);
      rows[k][0] = row > 0 ? row - 1 : side - 1;
      rows[k][2] = row < side - 1 ? row + 1 : 0;
    }
    candidates found;
    for (const int x : rows[0]) {
      for (const int y : rows[1]) {
        for (const int z : rows[2]) found.add(first[(x * side + y) * side + z]);
      }
    }
    return found;
  }

  GRIDRAND_FN void move(unsigned step, int i) const {
    particle own = now[i];
    const gr::u64 reach = 0xFFFFFFFFU / side;
    for (candidates rest = around(own); rest.taken < rest.added;) {
      int near[32];
      int count = 0;
      while (rest.taken < rest.added && count < 32) {
        const int j = near[count] = rest.take();
        rest.add(later[j]);
        count += square(i, j) - 1 < reach * reach ? 1 : 0;  // which leaves out 0
      }
      float noise[32];
      for (int n = 0; n < count; ++n) noise[n] = pair_noise(seed, step, i, near[n]);
      for (int n = 0; n < count; ++n) add_kick(i, near[n], noise[n], own.velocity);
    }
    for (int k = 0; k < 3; ++k) {
      own.place[k] += static_cast<gr::i32>(real(own.velocity[k]) * (dt * unit * 0x1p32F) / side);
    }
    next[i] = own;
  }
};
