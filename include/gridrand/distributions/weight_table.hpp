// Weights prepared for draws, on the host and in linear time. Alone they make the alias table of a
// categorical law: Vose, "A linear algorithm for generating random numbers with a given
// distribution" (1991). With edges they make the pieces of a density.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridrand/distributions/categorical.hpp>
#include <gridrand/distributions/parts/pieces.hpp>

namespace gridrand {

class weight_table {
 public:
  static constexpr std::size_t most_weights = std::size_t{1} << 24;

  /// Index i stands for the value `first + i`. Throws std::invalid_argument unless there are 1 to
  /// most_weights weights, all finite, none negative and some above zero.
  weight_table(const double* weights, std::size_t count, u64 first = 0) {
    if (count == 0 || count > most_weights) {
      throw std::invalid_argument{"weights must number from 1 to " + std::to_string(most_weights)};
    }
    if (count - 1 > ~first) throw std::invalid_argument{"the last value would pass 2^64 - 1"};
    const std::size_t heaviest = detail::find_heaviest(weights, count);
    const int column_bits = detail::column_bits_for(count);
    const std::size_t columns = std::size_t{1} << column_bits;
    entries_.resize(2 * columns);
    std::vector<u32> order(columns);
    detail::write_alias_table(weights, static_cast<u32>(count), static_cast<u32>(heaviest),
                              column_bits, entries_.data(), order.data());
    view_.last_column = static_cast<u32>(columns - 1);
    view_.first = first;
    view_.last = first + count - 1;
  }
  explicit weight_table(const std::vector<double>& weights)
      : weight_table{weights.data(), weights.size()} {}

  /// As in <random>: piecewise_constant takes a weight for each piece between two edges, and
  /// piecewise_linear one for each edge. The edges must rise, and stay within 1e305 of 0.
  weight_table(const double* edges, std::size_t edge_count, const double* weights,
               std::size_t count) {
    using std::to_string;
    if (edge_count < 2 || edge_count - 1 > most_weights) {
      throw std::invalid_argument{"edges must number from 2 to " + to_string(most_weights + 1)};
    }
    const bool linear = count == edge_count;
    if (!linear && count != edge_count - 1) {
      throw std::invalid_argument{to_string(edge_count) + " edges take " +
                                  to_string(edge_count - 1) +
                                  " weights for a constant density or " + to_string(edge_count) +
                                  " for a linear one, not " + to_string(count)};
    }
    const auto pieces = detail::pieces_of(edges, weights, edge_count - 1, linear);
    entries_ = detail::entries_of(pieces);
    view_.last_column = static_cast<u32>(pieces.size() - 1);
    view_.kind = linear ? table_kind::linear_pieces : table_kind::constant_pieces;
    view_.fits_float =
        detail::within(edges[0], -1e35, 1e35) && detail::within(edges[edge_count - 1], -1e35, 1e35);
  }
  weight_table(const std::vector<double>& edges, const std::vector<double>& weights)
      : weight_table{edges.data(), edges.size(), weights.data(), weights.size()} {}

  operator table_view() const& {
    table_view view = view_;
    view.entries = entries_.data();
    view.bytes = entries_.size() * sizeof(u32);
    view.home = detail::home::host;
    return view;
  }
  operator table_view() && = delete;  // the view would outlive the table

 private:
  table_view view_;  // but for the entries, which move with the table
  std::vector<u32> entries_;
};

}  // namespace gridrand
