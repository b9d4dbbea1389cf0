#include <algorithm>

#include <gridrand/entropy.hpp>

#include "../../src/fill/cpu/parallel.hpp"
#include "../../src/fill/cpu/word_stream.hpp"
#include "dealers.hpp"

namespace gridrand::shares {
namespace {

using gridrand::detail::isa_loops;

constexpr u32 buffer_words = 4096;
constexpr u64 subpixels_per_task = u64{1} << 20;

// The job comes by value, so that the compiler need not fear that a stored byte changes it.
template <class Dealer>
void deal_rows(const detail::job work, const isa_loops& loops, u32 first, u32 end) {
  const u32 units = detail::units_in_a_row<Dealer>(work);
  const u32 units_per_buffer = buffer_words / Dealer::words(work) / 16 * 16;
  array<u32, buffer_words> buffer;
  for (u32 y = first; y < end; ++y) {
    const generator<chacha20> rng{work.key, sequence{work.first_row + y}};
    gridrand::detail::word_stream stream{loops, gridrand::detail::cpu_source::of(rng)};
    for (u32 unit = 0; unit < units;) {
      const u32 stop = std::min(units, unit + units_per_buffer);
      const u32 words = (stop - unit) * Dealer::words(work);
      stream.write(buffer.items, std::size_t{(words + 15) / 16} * 16);
      gridrand::detail::word_reader next{buffer.items};
      for (; unit < stop; ++unit) Dealer::deal(work, y, unit, Dealer::read(work, y, unit), next);
    }
  }
}

}  // namespace

void split(on_cpu place, const secret_key& key, const scheme& method, const pictures& input,
           const std::vector<view>& shares, u64 first_row) {
  const detail::job work = detail::make_job(key, method, input, shares, first_row);
  const isa_loops& loops = gridrand::detail::loops_for(place.isa);
  if (work.empty()) return;
  const u64 height = work.secret.height;
  const u64 rows = subpixels_per_task / (work.secret.width * work.side * work.side) + 1;
  const u64 tasks = (height + rows - 1) / rows;
  detail::with_dealer(work, [&](auto dealer) {
    gridrand::detail::run_tasks(gridrand::detail::threads_for(place, tasks), tasks, [&](u64 task) {
      deal_rows<decltype(dealer)>(work, loops, static_cast<u32>(task * rows),
                                  static_cast<u32>(std::min(height, (task + 1) * rows)));
    });
  });
}

std::vector<bitmap> split(const scheme& method, const pictures& input) {
  std::vector<bitmap> shares(method.shares());
  for (bitmap& share : shares) {
    share = {input.secret.width * method.side(), input.secret.height * method.side()};
  }
  split(on_cpu{}, secret_key_from_os(), method, input, {shares.begin(), shares.end()});
  return shares;
}

}  // namespace gridrand::shares
