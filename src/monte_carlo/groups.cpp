#include "groups.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <gridrand/monte_carlo/quantile_cells.hpp>
#include <gridrand/monte_carlo/tally.hpp>

#include "../fill/cpu/float_mode.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

/// The sum that three words hold in two's complement.
double real_of(u64 low, u64 middle, u64 top) {
  const u64 sign = lane::spread_top_bit(top);
  if (middle == sign && top == sign && lane::spread_top_bit(low) == sign) {
    return lane::signed_to_real(low) * tally_resolution;
  }
  const double size = (lane::to_real(top ^ sign) * 0x1p64 + lane::to_real(middle ^ sign)) * 0x1p64 +
                      lane::to_real(low ^ sign);
  return flipped_if(sign != 0, size * tally_resolution);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the planes are freed here
void add_planes(std::vector<double>& sums, u64 bins, std::vector<u64> planes) {
  const default_float_mode mode;
  sums.resize(bins);
  for (u64 bin = 0; bin < bins && !planes.empty(); ++bin) {
    sums[bin] += real_of(planes[bin], planes[bins + bin], planes[2 * bins + bin]);
  }
}

cell_counts read_counts(const plan& run, reader& in) {
  cell_counts counts = in.list<cell_count>();
  u64 least = 0;
  for (const cell_count& each : counts) {
    if (!run.has_quantiles() || each.cell < least || each.cell >= quantile_scale::cells)
      throw malformed{};
    least = each.cell + 1;
  }
  return counts;
}

}  // namespace

void add_counts(cell_counts& sum, const cell_counts& more) {
  cell_counts both;
  both.reserve(sum.size() + more.size());
  auto own = sum.begin();
  for (cell_count each : more) {
    for (; own != sum.end() && own->cell < each.cell; ++own) both.push_back(*own);
    if (own != sum.end() && own->cell == each.cell) each.count += own++->count;
    both.push_back(each);
  }
  both.insert(both.end(), own, sum.end());
  sum = std::move(both);
}

exact_sums::exact_sums(const plan& run, reader& in)
    : counts{read_counts(run, in)}, planes{in.list<u64>()} {
  if (!planes.empty() && planes.size() != run.tally_words()) throw malformed{};
}

void exact_sums::write(writer& out) const {
  out.list(counts).list(planes);
}

void exact_sums::add(exact_sums&& more) {
  add_counts(counts, more.counts);
  if (planes.empty()) planes.swap(more.planes);
  const u64 bins = more.planes.size() / tally_planes;
  for (u64 bin = 0; bin < bins; ++bin) {
    add_to_planes({planes.data(), false}, bins, bin, {more.planes[bin], 0});
    const bool carries = add_with_carry(&planes[bins + bin], more.planes[bins + bin], false);
    planes[2 * bins + bin] += more.planes[2 * bins + bin] + (carries ? 1 : 0);
  }
}

void exact_sums::take_counts(std::vector<u64>& cells) {
  for (u64 cell = 0; cell < cells.size(); ++cell) {
    if (GRIDRAND_SELDOM(cells[cell] != 0)) counts.push_back({cell, std::exchange(cells[cell], 0)});
  }
}

group_sums::group_sums(const plan& run, reader& in) : group_sums{run} {
  end_ = in.number();
  u64 samples = 0;
  for (group& each : groups_) {
    each = {in.number(), read_counts(run, in), in.list<double>()};
    if (each.samples > run.cut.samples ||
        each.bins.size() != (each.samples > 0 ? run.how.tally_bins : 0))
      throw malformed{};
    samples += each.samples;
  }
  if (end_ > run.batches || samples != run.cut.samples_before(end_)) throw malformed{};
}

void group_sums::write(writer& out) const {
  wait();
  out.number(end_);
  for (const group& each : groups_) out.number(each.samples).list(each.counts).list(each.bins);
}

void group_sums::wait() const {
  if (closing_.valid()) closing_.get();
}

void group_sums::close(u64 last, exact_sums&& sums) {
  if (groups_.empty()) return;
  wait();
  group& own = groups_[run_->stretch_at(end_).group];
  own.samples += run_->cut.samples_before(last) - run_->cut.samples_before(end_);
  end_ = last;
  add_counts(own.counts, sums.counts);
  const u64 bins = run_->how.tally_bins;
  closing_ = std::async(bins > 1 << 14 ? std::launch::async : std::launch::deferred, add_planes,
                        std::ref(own.bins), bins, std::move(sums.planes));
}

std::vector<const group*> group_sums::filled() const {
  wait();
  std::vector<const group*> found;
  for (const group& each : groups_) {
    if (each.samples > 0) found.push_back(&each);
  }
  return found;
}

group_spread::group_spread(const std::vector<const group*>& groups) {
  for (const group* each : groups) samples_ += static_cast<double>(each->samples);
  for (const group* each : groups) {
    shares_.push_back(static_cast<double>(each->samples) / samples_);
    concentration_ += shares_.back() * shares_.back();
  }
}

u64 group_spread::degrees() const {
  return static_cast<u64>(std::max(1.0, std::round(1 / concentration_) - 1));
}

}  // namespace gridrand::monte_carlo::detail
