#include "groups.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <gridrand/fill/slice.hpp>

#include "../../fill/cpu/float_mode.hpp"
#include "../../fill/cpu/parallel.hpp"
#include "../../system/machine.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the rows are freed here
void add_stretch(group& own, u64 samples_before, u64 bins, tally_sums more) {
  const default_float_mode mode;
  const double shrinking = std::ldexp(1, exponent_for(samples_before) - exponent_for(own.samples));
  for (double& sum : own.bins) sum *= shrinking;
  if (own.bins.empty()) own.bins = os::long_vector<double>(bins);
  more.add_to(own.bins, -exponent_for(own.samples));
}

}  // namespace

void exact_sums::write(writer& out) const {
  counts.write(out);
  tally.write(out);
}

void exact_sums::add(exact_sums&& more) {
  counts.add(more.counts);
  tally.add(std::move(more.tally));
}

group_sums::group_sums(const plan& run, reader& in) : group_sums{run} {
  origin_ = in.number();
  end_ = in.number();
  const u64 count = in.number();  // a run of another length may have had more, or fewer
  if (origin_ > end_ || end_ > run.batches) throw malformed{};
  u64 samples = 0;
  for (u64 i = 0; i < count; ++i) {
    group each{in.number(), cell_counts{in}, in.list<double>()};
    if (each.samples > run.cut.samples ||
        each.bins.size() != (each.samples > 0 ? run.how.tally_bins : 0))
      throw malformed{};
    if (i >= groups_.size()) continue;
    samples += each.samples;
    all_counts_.add(each.counts);
    groups_[i] = std::move(each);
  }
  error_floors_ = in.list<double>();
  if (samples != run.cut.samples_before(end_) ||
      (!error_floors_.empty() && error_floors_.size() != run.how.tally_bins))
    throw malformed{};
}

void group_sums::write(writer& out) const {
  wait();
  out.number(origin_).number(end_).number(groups_.size());
  for (const group& each : groups_) {
    each.counts.write(out.number(each.samples));
    out.list(each.bins);
  }
  out.list(error_floors_);
}

// A run whose end is known is cut into equal parts. In any other, groups take turns as replicates
// do.
stretch group_sums::stretch_at(u64 batch) const {
  const u64 count = groups_.size();
  const u64 batches = run_->batches;
  if (count < 2) return {0, batches};
  if (!run_->method.points && !run_->has_target()) {
    const u64 group = (batch - origin_) * count / (batches - origin_);
    return {group, origin_ + divide_up((group + 1) * (batches - origin_), count)};
  }
  const layout turns{run_->cut.samples, run_->cut.batch_size, low_word(count)};
  const u64 length = turns.turn_length(batch);
  return {turns.place_of(batch).replicate, std::min(batches, (batch / length + 1) * length)};
}

void group_sums::wait() const {
  if (closing_.valid()) closing_.get();
}

// A round doubles the points, and no error falls faster than their count to the power -1.5.
void group_sums::lower_error_floors() {
  error_floors_.resize(run_->how.tally_bins);
  for_each_bin(*run_, filled(), [&](u64 bin, const group_spread::estimate& found) {
    error_floors_[bin] = std::max(error_floors_[bin], found.error) / lane::sqrt(8.0);
  });
}

void group_sums::close(u64 last, exact_sums&& sums) {
  if (groups_.empty() || last == end_) return;
  wait();
  const bool starts_a_round =
      end_ > 0 && end_ == run_->cut.turn_length(end_) * run_->cut.replicates;
  if (run_->method.points && starts_a_round) lower_error_floors();
  group& own = groups_[stretch_at(end_).group];
  const u64 before = own.samples;
  own.samples += run_->cut.samples_before(last) - run_->cut.samples_before(end_);
  end_ = last;
  own.counts.add(sums.counts);
  all_counts_.add(sums.counts);
  const u64 bins = run_->how.tally_bins;
  closing_ = std::async(bins > 1 << 14 ? std::launch::async : std::launch::deferred, add_stretch,
                        std::ref(own), before, bins, std::move(sums.tally));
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
  u64 samples = 0;
  for (const group* each : groups) samples += each->samples;
  exponent_ = exponent_for(samples);
  samples_ = std::ldexp(static_cast<double>(samples), -exponent_);
  for (const group* each : groups) {
    shares_.push_back(static_cast<double>(each->samples) / static_cast<double>(samples));
    concentration_ += shares_.back() * shares_.back();
  }
}

template <std::size_t Things, class RowOf>
std::array<group_spread::estimate, Things> group_spread::of_each(const RowOf& row_of) const {
  std::array<double, Things> totals{};
  std::array<double, Things> largest{};
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    const auto [sums, unit] = row_of(i);
    for (std::size_t k = 0; k < Things; ++k) {
      const double sum = sums[k] * unit;
      totals[k] += sum;
      largest[k] = std::abs(sum) > largest[k] ? std::abs(sum) : largest[k];
    }
  }
  // A power of two near the largest keeps the squares and the cubes in range.
  std::array<double, Things> shrinking{};
  for (std::size_t k = 0; k < Things; ++k) {
    const int size = static_cast<int>(lane::as_bits(largest[k]) >> 52) - 1023;
    shrinking[k] = power_of_two<double>(-std::clamp(size, -1022, 1022));
  }
  std::array<double, Things> squares{};
  std::array<double, Things> cubes{};
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    const auto [sums, unit] = row_of(i);
    for (std::size_t k = 0; k < Things; ++k) {
      const double excess = (sums[k] * unit - shares_[i] * totals[k]) * shrinking[k];
      squares[k] += excess * excess;
      cubes[k] += excess * excess * excess;
    }
  }
  std::array<estimate, Things> found{};
  for (std::size_t k = 0; k < Things; ++k) {
    found[k] = {
        totals[k] / samples_,
        lane::sqrt(squares[k] / (1 - concentration_)) / samples_ / shrinking[k],
        cubes[k] / squares[k] * lane::sqrt(static_cast<double>(shares_.size()) / squares[k])};
  }
  return found;
}

group_spread::estimate group_spread::of(const std::vector<double>& sums) const {
  return of_each<1>([&](std::size_t group) { return std::pair{&sums[group], 1.0}; })[0];
}

void for_each_bin(const plan& run, const std::vector<const group*>& groups,
                  const std::function<void(u64, const group_spread::estimate&)>& action) {
  const group_spread spread{groups};
  std::vector<double> units;
  units.reserve(groups.size());
  for (const group* each : groups) {
    units.push_back(std::ldexp(1, exponent_for(each->samples) - spread.exponent()) /
                    run.calls_per_sample());
  }
  constexpr u64 together = 512;
  constexpr u64 in_a_task = 128 * together;
  const u64 tasks = divide_up(run.how.tally_bins, in_a_task);
  const u64 useful = run.device == on_a_gpu ? std::min<u64>(tasks, 8) : 1;
  run_tasks(threads_for(on_cpu{}, useful), tasks, [&](u64 task) {
    const default_float_mode mode;
    u64 bin = task * in_a_task;
    const u64 end = std::min(bin + in_a_task, run.how.tally_bins);
    const auto row_of = [&](std::size_t i) { return std::pair{&groups[i]->bins[bin], units[i]}; };
    while (bin + together <= end) {
      for (const auto& found : spread.of_each<together>(row_of)) action(bin++, found);
    }
    for (; bin < end; ++bin) action(bin, spread.of_each<1>(row_of)[0]);
  });
}

u64 group_spread::degrees() const {
  return static_cast<u64>(std::max(1.0, std::round(1 / concentration_) - 1));
}

}  // namespace gridrand::monte_carlo::detail
