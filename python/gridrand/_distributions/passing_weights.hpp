// categorical, for weights that serve one draw. It has the values of their weight_table, but most
// words need no table: an estimate of their column's threshold and alias settles them.
#pragma once

#include <gridrand/distributions/categorical.hpp>
#include <gridrand/distributions/parts/alias_columns.hpp>

namespace gridrand::python {

/// Follows detail::pair_up in reals, with a column's capacity as the unit. It accepts only where no
/// rounding could turn a comparison, so never for wrong weights. `word` is a u32 in a u64, and it
/// and the weights may be lanes.
template <class Weights, class L>
GRIDRAND_FN auto estimate_choice(Weights weights, int count, L word) {
  using namespace lane;
  using detail::magnitude;
  using F = like<double, L>;
  const int columns = 1 << detail::column_bits_for(count);
  const F zero{0.0};
  const F margin{columns * (0x1p-31 + columns * 0x1p-48)};
  F total = zero;
  mask_of<F> are_right = all_set<F>;
  for (int i = 0; i < count; ++i) {
    are_right = both(are_right, detail::within(F{weights[i]}, 0.0, 1e290));
    total = add(total, weights[i]);
  }
  are_right = both(are_right, detail::within(total, 1e-280, 1e300));
  const F scale = div(F{static_cast<double>(columns)}, total);
  const auto surplus_of = [&](int i) {
    return i < count ? fma(F{weights[i]}, scale, -1.0) : F{-1.0};
  };

  // `start` is how much the heavy columns have given when this column's turn comes.
  const L column = word & static_cast<u64>(columns - 1);
  F own = zero;
  F start = zero;
  F lack = zero;
  F spare = zero;
  F closest{1.0};  // to a tie
  for (int i = columns - 1; i >= 0; --i) {
    const F surplus = surplus_of(i);
    const auto is_own = same(column, static_cast<u64>(i));
    spare = add(spare, at_least(surplus, 0.0));
    own = select(is_own, surplus, own);
    start = select(is_own, select(less(surplus, zero), lack, spare), start);
    lack = add(lack, at_least(-surplus, 0.0));
    closest = at_most(closest, magnitude(surplus));
  }
  const auto is_light = less(own, zero);
  const F share = mul(signed_to_real(word - column), 0x1p-32);
  const auto stays_anyway = less(add(add(share, lack), margin), 1.0);
  const auto is_full = inverse(either(is_light, less(start, spare)));  // the last heavy column

  F overshoot{1.0};  // of the first light column that takes more than a heavy one has left
  L alias{0U};
  lack = spare = zero;
  for (int i = columns - 1; i >= 0; --i) {
    const F surplus = surplus_of(i);
    alias = select(less(start, spare), alias, L{static_cast<u64>(i)});
    spare = add(spare, at_least(surplus, 0.0));
    lack = add(lack, at_least(-surplus, 0.0));
    const F gap = sub(select(is_light, spare, lack), start);
    overshoot = select(less(zero, gap), at_most(overshoot, gap), overshoot);
    const auto counts = both(less(zero, select(is_light, spare, lack)), inverse(is_full));
    closest = select(counts, at_most(closest, magnitude(gap)), closest);
  }
  const F threshold = add(select(is_light, own, -overshoot), 1.0);
  const auto stays = either(either(stays_anyway, is_full), less(share, threshold));
  closest = at_most(closest, magnitude(sub(share, select(is_full, F{1.0}, threshold))));
  return detail::outcome_of(select(stays, column, alias),
                            both(are_right, either(stays_anyway, less(margin, closest))));
}

/// It gives -1 for wrong weights.
struct passing_weights {
  using input_type = u32;
  using result_type = i64;
  static constexpr bool resolves = true;

  double* weights;  // followed by room for four times as many
  int count;

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN i64 resolve(u32 word, const Retries& retries) const {
    const auto guess = estimate_choice(weights, count, u64{word});
    return GRIDRAND_USUALLY(guess.accepted) ? static_cast<i64>(guess.value)
                                            : by_table(word, retries);
  }

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN i64 by_table(u32 word, const Retries& retries) const {
    using namespace detail;
    int heaviest = 0;
    for (int i = 0; i < count; ++i) {
      if (!is_weight(weights[i])) return -1;
      if (ordinal(weights[i]) > ordinal(weights[heaviest])) heaviest = i;
    }
    if (ordinal(weights[heaviest]) == 0) return -1;
    const int bits = column_bits_for(count);
    auto* const masses = reinterpret_cast<u64*>(weights + count);
    auto* const entries = reinterpret_cast<u32*>(masses + (1 << bits));
    write_masses(weights, count, heaviest, masses);
    for (int i = count; i < 1 << bits; ++i) masses[i] = 0;
    pair_up(masses, bits, heaviest, entries);
    const table_view table{entries, (1U << bits) - 1, 0, static_cast<u64>(count - 1)};
    return categorical<i64>{table}.resolve(word, retries);
  }
};

}  // namespace gridrand::python
