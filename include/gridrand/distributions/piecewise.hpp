// Densities that are constant, or linear, between the edges of a table, by inversion.
//
//   const gr::weight_table table{edges, weights};
//   const double energy = rng.draw(gr::piecewise_linear<>{table});
//
// Each piece owns a range of the 2^64 inputs, which a binary search finds. A float is the double
// whose input has that word above the middle of the other, rounded to nearest.
//
// Range: a double is at least its piece's left edge and below its right one, and never in a piece
// without weight. Words: one for float, two for double. The value rises with the input, up to
// rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/table_view.hpp>

namespace gridrand {
namespace detail {

struct piece {
  u64 first_input;
  double share_of_input;  // 1 / its number of inputs
  double left;
  double right;
  double left_density;  // from 0 to 2, where the mean is 1
};

inline constexpr int piece_words = sizeof(piece) / sizeof(u32);

template <class T>
class piecewise_sampler : public checked {
 public:
  using sampler = piecewise_sampler;
  using result_type = T;
  using input_type = typename real_format<T>::word;
  static constexpr bool reads_table = true;

  GRIDRAND_FN piecewise_sampler(const table_view& table, table_kind kind) : table_{table} {
    require(table.entries != nullptr, "weights must be given");
    require(table.kind != table_kind::choices, "weights must be given with their edges");
    require(table.kind == kind, kind == table_kind::linear_pieces
                                    ? "weights must be as many as the edges"
                                    : "weights must be one fewer than the edges");
    require(table.fits_float || is_same<T, double>, "edges must be from -1e35 to 1e35 for f32");
  }

  [[nodiscard]] GRIDRAND_FN const table_view& table() const { return table_; }

  template <class U>
  GRIDRAND_FN T operator()(U given) const {
    const input_type word = as_word<input_type>(given);
    if (check() != nullptr) return not_a_number<T>();
    if constexpr (is_same<T, float>) {
      return lane::round_to_float(quantile(join(word, u32{1} << 31)));
    } else {
      return quantile(word);
    }
  }

 private:
  [[nodiscard]] GRIDRAND_FN piece piece_at(u32 index) const {
    word_reader reader{table_.data() + u64{index} * piece_words};
    return bit_cast<piece>(read_input<words<piece_words>>(reader));
  }

  [[nodiscard]] GRIDRAND_FN double quantile(u64 input) const {
    using namespace lane;
    u32 index = 0;
    for (u32 left = table_.last_column + 1; left > 1; left -= left / 2) {
      const u32 further = index + left / 2;
      index = select(input < piece_at(further).first_input, index, further);
    }
    const piece found = piece_at(index);
    double share = mul(add(to_real(input - found.first_input), 0.5), found.share_of_input);
    if (table_.kind == table_kind::linear_pieces) {
      // The root of d t + (1 - d) t^2 = share, in the form where nothing cancels.
      const double d = found.left_density;
      const double e = sub(2.0, d);
      const double rest = at_least(sub(1.0, share), 0.0);
      share = div(add(share, share), add(sqrt(fma(mul(d, d), rest, mul(mul(e, e), share))), d));
    }
    const double x = fma(share, sub(found.right, found.left), found.left);
    return ordinal(x) < ordinal(found.right) ? x : from_ordinal<double>(ordinal(found.right) - 1);
  }

  table_view table_;
};

}  // namespace detail

/// Each weight is in proportion to the probability of the piece between two edges.
template <class T = double>
struct piecewise_constant : detail::piecewise_sampler<T> {
  static constexpr const char* name = "piecewise-constant";
  static constexpr const char* summary = "Reals from a histogram, with a weight for each bin";

  GRIDRAND_FN explicit piecewise_constant(const table_view& table)
      : detail::piecewise_sampler<T>{table, table_kind::constant_pieces} {}

  template <class Parameters>
  GRIDRAND_FN static piecewise_constant from_parameters(Parameters& get) {
    return piecewise_constant{
        get("weights", table_view{}, "W,W,... for the pieces between the edges")};
  }
};

/// Each weight is in proportion to the density at an edge.
template <class T = double>
struct piecewise_linear : detail::piecewise_sampler<T> {
  static constexpr const char* name = "piecewise-linear";
  static constexpr const char* summary =
      "Reals from a curve, with a weight for its height at each edge";

  GRIDRAND_FN explicit piecewise_linear(const table_view& table)
      : detail::piecewise_sampler<T>{table, table_kind::linear_pieces} {}

  template <class Parameters>
  GRIDRAND_FN static piecewise_linear from_parameters(Parameters& get) {
    return piecewise_linear{get("weights", table_view{}, "W,W,... for the density at the edges")};
  }
};

}  // namespace gridrand
