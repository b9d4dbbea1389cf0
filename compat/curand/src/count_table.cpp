#include "count_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

#include <gridrand/distributions/poisson_table.hpp>

namespace gridrand::compat {
namespace {

constexpr std::size_t header_rows = sizeof(curandDiscreteDistribution_st) / sizeof(uint2);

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

}  // namespace

count_table::count_table(double mean) {
  const std::vector<u32> limits = std::isnan(mean) ? std::vector{~u32{0}} : limits_of(mean, first_);
  while (std::size_t{1} << guide_bits_ < 4 * limits.size()) ++guide_bits_;
  const std::size_t guides = std::size_t{1} << guide_bits_;
  block_.resize(header_rows + guides + (limits.size() + 1) / 2);
  u32 index = 0;
  const auto index_of = [&](u64 word) {
    while (limits[index] < word) ++index;
    return index;
  };
  const u64 words_per_guide = u64{1} << (32 - guide_bits_);
  for (std::size_t i = 0; i < guides; ++i) {
    block_[header_rows + on_host().place_in_guide(low_word(i * words_per_guide))] = {
        index_of(i * words_per_guide), index_of((i + 1) * words_per_guide - 1)};
  }
  std::memcpy(&block_[header_rows + guides], limits.data(), limits.size() * sizeof(u32));
}

curandDiscreteDistribution_st count_table::view_of(const void* block) const {
  const uint2* guide = static_cast<const uint2*>(block) + header_rows;
  return {guide, reinterpret_cast<const u32*>(guide + (std::size_t{1} << guide_bits_)),
          static_cast<u32>(32 - guide_bits_), first_};
}

count_table::device_copy count_table::on_device() const {
  const std::size_t bytes = block_.size() * sizeof(uint2);
  device_copy made{detail::device_allocate(bytes), {}};
  made.view = view_of(made.memory.get());
  std::vector<uint2> whole = block_;
  std::memcpy(whole.data(), &made.view, sizeof made.view);
  detail::device_write(made.memory.get(), whole.data(), bytes);
  return made;
}

}  // namespace gridrand::compat
