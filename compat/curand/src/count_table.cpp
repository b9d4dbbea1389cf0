#include "count_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <numeric>

#include <gridrand/distributions/poisson_table.hpp>

#include "nvidia_layout.hpp"

namespace gridrand::compat {
namespace {

/// The greatest word of each count from `first` on. It leaves out the tails that no word reaches.
std::vector<u32> limits_of(double mean, u32& first) {
  auto [sums, lowest] = detail::poisson_weights(mean);
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  std::vector<u32> limits;
  for (const double sum : sums) {
    const auto words = static_cast<u64>(std::llround(sum / sums.back() * 0x1p32));
    words == 0 ? void(++lowest) : limits.push_back(low_word(words - 1));
    if (high_word(words) != 0) break;
  }
  first = low_word(lowest);
  return limits;
}

// Both kinds of kernel follow the table's second pointer. So what NVIDIA's find there stands before
// our limits, and our indices start after it.
static_assert(offsetof(curandDiscreteDistribution_st, limits) == offsetof(nvidia_table, shifted));
static_assert(sizeof(curandDiscreteDistribution_st) <= offsetof(nvidia_table, method));
struct table_start {
  nvidia_table table;
  nvidia_columns columns;
  nvidia_shifted_columns shifted;
};
constexpr u32 passed = sizeof(nvidia_shifted_columns) / sizeof(u32);

}  // namespace

count_table::count_table(double mean)
    : limits_{std::isnan(mean) ? std::vector{~u32{0}} : limits_of(mean, first_)} {
  while (std::size_t{1} << guide_bits_ < 4 * limits_.size()) ++guide_bits_;
  guide_.resize(std::size_t{1} << guide_bits_);
  u32 index = 0;
  const auto index_of = [&](u64 word) {
    while (limits_[index] < word) ++index;
    return index;
  };
  const u64 words_per_guide = u64{1} << (32 - guide_bits_);
  for (std::size_t i = 0; i < guide_.size(); ++i) {
    guide_[on_host().place_in_guide(low_word(i * words_per_guide))] = {
        index_of(i * words_per_guide), index_of((i + 1) * words_per_guide - 1)};
  }
}

count_table::device_copy count_table::on_device() const {
  std::vector<uint2> guide = guide_;
  for (uint2& range : guide) range = {range.x + passed, range.y + passed};
  const alias_columns theirs{limits_};

  std::vector<char> block(sizeof(table_start));
  const auto append = [&](const auto& items) {
    const std::size_t place = block.size();
    const std::size_t bytes = items.size() * sizeof items[0];
    block.resize(place + (bytes + 7) / 8 * 8);
    std::memcpy(&block[place], items.data(), bytes);
    return place;
  };
  append(limits_);
  const std::size_t places[] = {append(guide), append(theirs.bounds), append(theirs.aliases)};

  device_copy made{detail::device_allocate(block.size()), {}};
  const auto* const there = static_cast<const table_start*>(made.memory.get());
  const auto at = [&](int part) -> const void* {
    return static_cast<const char*>(made.memory.get()) + places[part];
  };
  made.view = {static_cast<const uint2*>(at(0)), reinterpret_cast<const u32*>(&there->shifted),
               on_host().guide_shift, first_ - passed};
  const table_start start{
      {nullptr, &there->shifted, {}, CURAND_M2},
      {static_cast<const double*>(at(1)), nullptr, static_cast<const u32*>(at(2))},
      {&there->columns, nullptr, first_, theirs.length}};
  std::memcpy(block.data(), &start, sizeof start);
  std::memcpy(block.data(), &made.view, sizeof made.view);
  detail::device_write(made.memory.get(), block.data(), block.size());
  return made;
}

}  // namespace gridrand::compat
