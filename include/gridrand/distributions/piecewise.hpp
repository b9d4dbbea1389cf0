// Densities that are constant, or linear, between the edges of a table, by inversion.
//
//   const gr::weight_table table{edges, weights};
//   const double energy = rng.draw(gr::piecewise_linear<>{table});
//
// Each piece owns a range of the 2^64 inputs. A guide table (Chen and Asau, 1974) mostly names the
// piece, and else the few among which a binary search finds it. A float is the double whose input
// has that word above the middle of the other, rounded to nearest.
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

/// The guide cuts the inputs into equal cells. It follows the pieces, and its entries c and c + 1
/// are the first and last piece that an input of cell c may be in.
inline constexpr u64 cells_per_piece = 4;

template <class U>
GRIDRAND_FN U cell_of(U input, u64 pieces) {
  return (input >> 32) * (cells_per_piece * pieces) >> 32;
}

template <class T>
class piecewise_sampler : public checked<T> {
 public:
  using sampler = piecewise_sampler;
  using result_type = T;
  using input_type = typename real_format<T>::word;
  static constexpr bool reads_table = true;

  GRIDRAND_FN piecewise_sampler(const table_view& table, table_kind kind) : table_{table} {
    this->require(table.entries != nullptr, "weights must be given");
    this->require(table.kind != table_kind::choices, "weights must be given with their edges");
    this->require(table.kind == kind, kind == table_kind::linear_pieces
                                          ? "weights must be as many as the edges"
                                          : "weights must be one fewer than the edges");
    this->require(table.fits_float || is_same<T, double>,
                  "edges must be from -1e35 to 1e35 for f32");
  }

  [[nodiscard]] GRIDRAND_FN const table_view& table() const { return table_; }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto word = as_word<input_type>(given);
    if (!this->is_right()) return decltype(as_real(word)){not_a_number<T>()};
    if constexpr (is_same<T, float>) {
      return round_to_float(quantile(cast<u64>(word) << 32 | u64{1} << 31));
    } else {
      return quantile(word);
    }
  }

 private:
  /// The members of a piece, in their order.
  enum member { first_input, share_of_input, left, right, left_density };

  template <class U>
  [[nodiscard]] GRIDRAND_FN U read(U index, member which) const {
    using namespace lane;
    return gather_pair(table_.data(), index * u64{piece_words} + u64{2} * which);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN U piece_of(U input) const {
    using namespace lane;
    const u64 pieces = u64{table_.last_column} + 1;
    const U ends = gather_pair(table_.data(), cell_of(input, pieces) + pieces * piece_words);
    U index = ends & u64{~u32{0}};
    for (U open = (ends >> 32) - index + 1; any(less(U{1}, open)); open = open - (open >> 1)) {
      const U further = index + (open >> 1);
      index = select(less(input, read(further, first_input)), index, further);
    }
    return index;
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto quantile(U input) const {
    using namespace lane;
    using F = decltype(as_real(input));
    const U index = piece_of(input);
    F share = mul(add(to_real(input - read(index, first_input)), 0.5),
                  as_real(read(index, share_of_input)));
    if (table_.kind == table_kind::linear_pieces) {
      // The root of d t + (1 - d) t^2 = share, in the form where nothing cancels.
      const F d = as_real(read(index, left_density));
      const F e = sub(F{2.0}, d);
      const F rest = at_least(sub(F{1.0}, share), 0.0);
      share = div(add(share, share), add(sqrt(fma(mul(d, d), rest, mul(mul(e, e), share))), d));
    }
    const F start = as_real(read(index, left));
    const F end = as_real(read(index, right));
    const F x = fma(share, sub(end, start), start);
    return when(less(ordinal(x), ordinal(end)), x, from_ordinal<F>(ordinal(end) - 1));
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
