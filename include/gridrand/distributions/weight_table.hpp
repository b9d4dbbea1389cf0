// The alias table of a categorical law, built on the host in linear time: Vose, "A linear algorithm
// for generating random numbers with a given distribution" (1991).
//
// The weights become whole numbers that add up to 2^64, and the rest is exact. So each probability
// is right to 2^-61, and the table is the same on every machine.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridrand/distributions/categorical.hpp>

namespace gridrand {

class weight_table {
 public:
  static constexpr std::size_t most_weights = std::size_t{1} << 24;

  /// Index i stands for the value `first + i`. Throws std::invalid_argument unless there are 1 to
  /// most_weights weights, all finite, none negative and some above zero.
  weight_table(const double* weights, std::size_t count, u64 first = 0)
      : first_{first}, count_{count} {
    if (count == 0 || count > most_weights) {
      throw std::invalid_argument{"weights must number from 1 to " + std::to_string(most_weights)};
    }
    if (count - 1 > ~first) throw std::invalid_argument{"the last value would pass 2^64 - 1"};
    const std::size_t heaviest = find_heaviest(weights);
    while (columns() < count) ++column_bits_;
    pair_up(masses_of(weights, heaviest), heaviest);
  }
  explicit weight_table(const std::vector<double>& weights)
      : weight_table{weights.data(), weights.size()} {}

  operator table_view() const& {
    return {entries_.data(), static_cast<u32>(columns() - 1), first_, first_ + count_ - 1, false};
  }
  operator table_view() && = delete;  // the view would outlive the table

 private:
  using u128 = __uint128_t;

  [[nodiscard]] std::size_t columns() const { return std::size_t{1} << column_bits_; }

  std::size_t find_heaviest(const double* weights) const {
    using detail::ordinal;
    std::size_t heaviest = 0;
    for (std::size_t i = 0; i < count_; ++i) {
      if (!detail::is_finite(weights[i]) || ordinal(weights[i]) < 0) {
        throw std::invalid_argument{
            "weights must be finite and not negative, and the one at index " + std::to_string(i) +
            " is not"};
      }
      if (ordinal(weights[i]) > ordinal(weights[heaviest])) heaviest = i;
    }
    if (ordinal(weights[heaviest]) == 0) throw std::invalid_argument{"weights are all zero"};
    return heaviest;
  }

  /// The weight in units of 2^-48 of the heaviest's last place, rounded down.
  static u128 fixed_point(double weight, double heaviest) {
    using format = detail::real_format<double>;
    const auto field = [](double x) {
      return static_cast<int>(detail::ordinal(x) >> format::fraction_bits);
    };
    const u64 significand = (lane::as_bits(weight) & format::fraction_mask) |
                            (field(weight) > 0 ? format::smallest_normal : 0);
    const int shift = std::max(field(heaviest), 1) - std::max(field(weight), 1);
    return shift > 100 ? 0 : u128{significand} << 48 >> shift;
  }

  /// Whole numbers that add up to 2^64. The heaviest is 0 if it has all of that.
  std::vector<u64> masses_of(const double* weights, std::size_t heaviest) const {
    u128 total = 0;
    for (std::size_t i = 0; i < count_; ++i) total += fixed_point(weights[i], weights[heaviest]);
    int dropped = 0;
    while (total >> dropped >> 64 != 0) ++dropped;
    const auto divisor = static_cast<u64>(total >> dropped);
    // Rounding the running sum, and not each weight, keeps the errors from adding up.
    std::vector<u64> masses(columns());
    u128 running = 0;
    u64 before = 0;
    for (std::size_t i = 0; i < count_; ++i) {
      running += fixed_point(weights[i], weights[heaviest]);
      const auto upto = static_cast<u64>((running >> dropped << 64) / divisor);
      masses[i] = upto - before;
      before = upto;
    }
    return masses;
  }

  void pair_up(std::vector<u64> masses, std::size_t heaviest) {
    const u64 capacity = u64{1} << (64 - column_bits_);
    entries_.resize(2 * columns());
    std::vector<u32> light;
    std::vector<u32> heavy;
    for (u32 i = 0; i < columns(); ++i) {
      entries_[i] = i;  // a full column has the threshold 0 and is its own alias
      (masses[i] >= capacity || (i == heaviest && masses[i] == 0) ? heavy : light).push_back(i);
    }
    while (!light.empty()) {
      const u32 column = light.back();
      const u32 alias = heavy.back();
      light.pop_back();
      entries_[column] = detail::high_word(masses[column]) << column_bits_ | alias;
      entries_[columns() + column] = detail::low_word(masses[column]);
      masses[alias] -= capacity - masses[column];
      if (masses[alias] < capacity) {
        heavy.pop_back();
        light.push_back(alias);
      }
    }
  }

  u64 first_;
  std::size_t count_;
  int column_bits_ = 1;
  std::vector<u32> entries_;
};

}  // namespace gridrand
