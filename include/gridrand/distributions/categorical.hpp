// An index with a probability in proportion to its weight, in constant time: Walker, "An efficient
// method for generating discrete random variables with general distributions" (1977).
//
//   const gr::weight_table table{weights, count};
//   const auto choice = rng.draw(gr::categorical<gr::u32>{table});
//
// The word's low bits choose a column, and the rest are compared with its threshold. One load
// brings both that and the column's alias. On a tie the retry stream adds 32 bits, so every
// probability is a multiple of 2^-64. A weight of zero is never chosen.
//
// Words: one.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/table_view.hpp>

namespace gridrand {

namespace detail {

class categorical_sampler : public whole_sampler<categorical_sampler> {
 public:
  using input_type = u32;
  static constexpr bool resolves = true;
  static constexpr bool reads_table = true;

  GRIDRAND_FN categorical_sampler(const table_view& table, u64 largest_result) : table_{table} {
    require(table.entries != nullptr, "weights must be given");
    require(table.kind == table_kind::choices, "weights to choose by must have no edges");
    require(table.last <= largest_result, "weights are too many for the type to number");
    start_at(table.first);
  }

  [[nodiscard]] GRIDRAND_FN const table_view& table() const { return table_; }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    if (check() != nullptr) return outcome_of(U{0U}, less(U{0U}, 1U));
    const u32 low_bits = table_.last_column;
    const U column = word & low_bits;
    const U entry = gather(table_.data(), column);
    return outcome_of(select(less(word | low_bits, entry), column, entry & low_bits),
                      less(U{low_bits}, word ^ entry));
  }

  template <class U, class Retries>
  [[nodiscard]] GRIDRAND_FN U resolve(U word, const Retries& retries) const {
    using namespace lane;
    const auto tried = attempt(word);
    if (GRIDRAND_USUALLY(settles(tried.accepted, retries))) return tried.value;
    const U column = word & table_.last_column;
    const U rest = gather(table_.data(), column + (table_.last_column + 1));
    return when(both(inverse(tried.accepted), less(retries.block(0)[0], rest)), column,
                tried.value);
  }

 private:
  table_view table_;
};

}  // namespace detail

template <class T = i64>
struct categorical : detail::categorical_sampler {
  using result_type = T;
  static constexpr const char* name = "categorical";
  static constexpr const char* summary = "Indices from 0, in proportion to their weights";

  GRIDRAND_FN explicit categorical(const table_view& weights)
      : categorical_sampler{weights, detail::largest<T>} {}

  template <class Parameters>
  GRIDRAND_FN static categorical from_parameters(Parameters& get) {
    return categorical{get("weights", table_view{}, "W,W,... with any sum")};
  }
};

}  // namespace gridrand
