// categorical, for weights that serve one draw. It has the values of their weight_table, but most
// words need no table: an estimate of their column's threshold and alias settles them.
#pragma once

#include <gridrand/distributions/categorical.hpp>
#include <gridrand/distributions/parts/alias_columns.hpp>

namespace gridrand::python {

/// Follows write_alias_table in reals of the type E, with a column's capacity as the unit. It
/// accepts only where no rounding could turn a comparison, so never for wrong weights. The word and
/// the weights may be lanes.
template <class E, class Weights, class U>
GRIDRAND_FN auto estimate_choice_in(Weights weights, int count, U word) {
  using namespace lane;
  using detail::magnitude;
  using D = like<double, U>;
  using F = like<E, U>;
  using word_type = detail::unsigned_like<E>;
  using W = like<word_type, U>;
  const int columns = 1 << detail::column_bits_for(count);
  const F zero{E{0}};
  const F one{E{1}};
  const F margin{
      static_cast<E>(columns * (0x1p-31 + columns * detail::by_width<E>(0x1p-21, 0x1p-48)))};
  D total{0.0};
  like<u64, U> signs{0U};
  for (int i = 0; i < count; ++i) {
    total = add(total, weights[i]);
    signs = signs | as_bits(weights[i]);
  }
  const auto are_right = both(same(signs >> 63, u64{0}), detail::within(total, 1e-280, 1e280));
  const D scale = div(D{static_cast<double>(columns)}, total);
  const auto surplus_of = [&](int i) {
    return i < count ? F{cast<E>(fma(weights[i], scale, -1.0))} : -one;
  };

  const W column = cast<word_type>(word & static_cast<u32>(columns - 1));
  F own = zero;
  F lack = zero;
  F spare = zero;
  F lack_before = zero;
  F spare_up_to = zero;
  F closest = one;  // to a tie
  for (int i = columns - 1; i >= 0; --i) {
    const F surplus = surplus_of(i);
    const auto is_own = same(column, static_cast<word_type>(i));
    spare = add(spare, at_least(surplus, zero));
    own = select(is_own, surplus, own);
    lack_before = select(is_own, lack, lack_before);
    spare_up_to = select(is_own, spare, spare_up_to);
    lack = sub(lack, at_most(surplus, zero));
    closest = at_most(closest, magnitude(surplus));
  }
  const auto is_light = less(own, zero);
  // How much the heavy columns have given when this column's turn comes.
  const F start = select(is_light, lack_before, spare_up_to);
  const F share = mul(signed_to_real(cast<word_type>(word >> 1)), static_cast<E>(0x1p-31));
  const F most_lack = select(less(own, -margin), -own, lack);
  const auto stays_anyway = less(add(add(share, most_lack), margin), one);
  const auto is_full = inverse(either(is_light, less(start, spare)));  // the last heavy column

  F overshoot = one;  // of the first light column that takes more than a heavy one has left
  F least_gap = one;
  W alias{0U};
  lack = spare = zero;
  for (int i = columns - 1; i >= 0; --i) {
    const F surplus = surplus_of(i);
    alias = select(less(start, spare), alias, W{static_cast<word_type>(i)});
    spare = add(spare, at_least(surplus, zero));
    lack = sub(lack, at_most(surplus, zero));
    const F reached = select(is_light, spare, lack);
    const F gap = sub(reached, start);
    overshoot = at_most(overshoot, select(less(zero, gap), gap, one));
    least_gap = at_most(least_gap, select(less(zero, reached), magnitude(gap), one));
  }
  const F threshold = add(select(is_light, own, -overshoot), one);
  least_gap = at_most(least_gap, magnitude(sub(share, threshold)));
  const auto is_clear = less(margin, at_most(closest, select(is_full, sub(one, share), least_gap)));
  const auto stays = either(either(stays_anyway, is_full), less(share, threshold));
  return detail::outcome_of(
      cast<u32>(select(stays, column, alias)),
      both(mask_for<U>(are_right), mask_for<U>(either(stays_anyway, is_clear))));
}

/// Floats are twice as quick, and their margin grows as the square of the count.
template <class Weights, class U>
GRIDRAND_FN auto estimate_choice(Weights weights, int count, U word) {
  return count <= 16 ? estimate_choice_in<float>(weights, count, word)
                     : estimate_choice_in<double>(weights, count, word);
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
    const auto guess = estimate_choice(weights, count, word);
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
    auto* const entries = reinterpret_cast<u32*>(weights + count);
    write_alias_table(weights, count, heaviest, bits, entries, entries + (2 << bits));
    const table_view table{entries, (1U << bits) - 1, 0, static_cast<u64>(count - 1)};
    return categorical<i64>{table}.resolve(word, retries);
  }
};

}  // namespace gridrand::python
