// Makes the pieces of a piecewise constant or linear density, on the host.
#pragma once

#include <cstring>
#include <numeric>
#include <vector>

#include <gridrand/distributions/parts/masses.hpp>
#include <gridrand/distributions/piecewise.hpp>

namespace gridrand::detail {

inline void check_edges(const double* edges, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    if (!is_location(edges[i]) || (i > 0 && ordinal(edges[i]) <= ordinal(edges[i - 1]))) {
      throw std::invalid_argument{
          "edges must rise and stay within 1e305 of 0, and the one at index " + std::to_string(i) +
          " does not"};
    }
  }
}

/// Those of `count` pieces that have inputs. A linear density has one more weight than pieces.
inline std::vector<piece> pieces_of(const double* edges, const double* weights, std::size_t count,
                                    bool linear) {
  using namespace lane;
  check_edges(edges, count + 1);
  const double heaviest = weights[find_heaviest(weights, linear ? count + 1 : count)];
  const auto height = [&](std::size_t i) { return div(weights[i], heaviest); };
  std::vector<double> areas(weights, weights + count);
  for (std::size_t i = 0; linear && i < count; ++i) {
    areas[i] = mul(add(height(i), height(i + 1)), sub(edges[i + 1], edges[i]));
  }
  const std::size_t largest = find_heaviest(areas.data(), count);
  for (std::size_t i = 0; linear && i < count; ++i) {
    const bool is_faint = add(height(i), height(i + 1)) < 0x1p-1022;
    const bool has_weight = ordinal(weights[i]) > 0 || ordinal(weights[i + 1]) > 0;
    // Its heights are known only to 2^-1074, and an input is 2^-64 of the whole.
    if (is_faint && has_weight && mul(sub(edges[i + 1], edges[i]), 0x1p-1010) > areas[largest]) {
      throw std::invalid_argument{"the piece at index " + std::to_string(i) +
                                  " is wide, and its weights are under 1e-307 of the largest"};
    }
  }
  running_masses masses{areas.data(), count, largest};

  std::vector<piece> pieces;
  pieces.reserve(count);
  u64 first_input = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const u64 mass = masses.next(areas[i]);
    if (mass == 0 && i != largest) continue;
    pieces.push_back({first_input, mass == 0 ? 0x1p-64 : div(1.0, to_real(mass)), edges[i],
                      edges[i + 1],
                      linear ? div(mul(height(i), 2.0), add(height(i), height(i + 1))) : 1});
    first_input += mass;
  }
  return pieces;
}

/// The entries of a table_view: the pieces, and then their guide.
inline std::vector<u32> entries_of(const std::vector<piece>& pieces) {
  const std::size_t count = pieces.size();
  std::vector<u32> entries(count * (piece_words + cells_per_piece) + 1);
  std::memcpy(entries.data(), pieces.data(), count * sizeof(piece));
  u32* const guide = entries.data() + count * piece_words;
  for (std::size_t i = 1; i < count; ++i) ++guide[cell_of(pieces[i].first_input, count) + 1];
  std::partial_sum(guide, entries.data() + entries.size(), guide);
  return entries;
}

}  // namespace gridrand::detail
