// cuRAND's states can only XOR direction numbers and a constant, so they cannot hold Owen's
// scramble. These tables have the linear one of Matousek, "On the L2-discrepancy for anchored
// boxes" (1998), from a fixed seed.
#include "directions.hpp"

#include <gridrand/distributions/bits.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/quasi/sobol.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand::compat {
namespace {

/// A random triangular matrix: each digit stays, and flips some of those after it.
class digit_mixer {
 public:
  explicit digit_mixer(generator<>& rng) {
    for (int bit = 0; bit < 64; ++bit) {
      const u64 own = u64{1} << bit;
      columns_[bit] = own | (rng.draw(bits<u64>{}) & (own - 1));
    }
  }

  u64 operator()(u64 digits) const {
    u64 mixed = 0;
    for (; digits != 0; digits &= digits - 1) mixed ^= columns_[__builtin_ctzll(digits)];
    return mixed;
  }

 private:
  array<u64, 64> columns_;
};

}  // namespace

template <class Word>
direction_table<Word>::direction_table(u32 dimensions, bool scrambled)
    : vectors(std::size_t{dimensions} * bits), origins(dimensions) {
  const sobol_table table{dimensions};
  for (u32 d = 0; d < dimensions; ++d) {
    array<u64, bits> wide;
    for (int j = 0; j < bits; ++j) {
      // The Gray code of this index is bit j alone.
      wide[j] = sobol{table}.at((u64{2} << j) - 1, d, gridrand::bits<u64>{});
    }
    if (scrambled) {
      generator<> rng{seed{0}, sequence{d}};
      const digit_mixer mix{rng};
      for (u64& each : wide.items) each = mix(each);
      origins[d] = static_cast<Word>(rng.draw(gridrand::bits<u64>{}) >> (64 - bits));
    }
    for (int j = 0; j < bits; ++j)
      vectors[d * bits + j] = static_cast<Word>(wide[j] >> (64 - bits));
  }
}

template struct direction_table<unsigned>;
template struct direction_table<unsigned long long>;

}  // namespace gridrand::compat
