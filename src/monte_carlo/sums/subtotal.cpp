#include "subtotal.hpp"

#include <algorithm>
#include <cmath>

#include "moments.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

u64 longest_node_at(const layout& cut, u64 first, bool is_coarse) {
  const u64 alignment = first & (0 - first);
  const u64 longest = first == 0 ? 1 : std::min(alignment, cut.turn_length(first));
  return is_coarse ? longest : std::min(longest, floor_power_of_two(first / 16));
}

void add_nodes(std::vector<batch_range>& nodes, const layout& cut, batch_range range, u64 longest,
               bool is_coarse) {
  for (u64 first = range.first; first < range.end; first = nodes.back().end) {
    const u64 room = std::min({longest, range.end - first, longest_node_at(cut, first, is_coarse)});
    nodes.push_back({first, first + floor_power_of_two(room)});
  }
}

}  // namespace

std::vector<batch_range> nodes_of(const layout& cut, batch_range range, u64 longest) {
  std::vector<batch_range> nodes;
  add_nodes(nodes, cut, range, longest, false);
  return nodes;
}

subtotal::subtotal(const plan& run, u64 first)
    : cells(run.histogram.cells()), run_{&run}, range_{first, first} {}

subtotal::subtotal(const plan& run, reader& in, u64 format) : subtotal{run, in.number()} {
  range_.end = in.number();
  coarse_end_ = format == 1 ? range_.end : in.number();
  if (range_.first > range_.end || range_.end > run.batches || coarse_end_ > range_.end)
    throw malformed{};
  add_nodes(nodes_, run.cut, {range_.first, coarse_end_}, ~u64{0}, true);
  add_nodes(nodes_, run.cut, {std::max(range_.first, coarse_end_), range_.end}, ~u64{0}, false);
  moments_.resize(nodes_.size() * stride());
  in.numbers(moments_.data(), moments_.size());
  in.numbers(cells.data(), cells.size());
  if (format > 1) dimensions_drawn = in.number();
  if (format < 3) {
    devices = range_.end > 0 ? on_a_cpu | on_a_gpu : 0;
    openings.assign(run.opening_words(range_), NAN);
    for (int list = 0; list < 3 && format == 2; ++list) {
      if (in.number() != 0) throw malformed{};
    }
    return;
  }
  devices = in.number();
  openings = in.list<double>();
  open = {run, in};
  records = in.list<u64>();
  if (openings.size() != run.opening_words(range_) || records.size() != run.record_words(range_)) {
    throw malformed{};
  }
}

void subtotal::write(writer& out) const {
  out.number(range_.first).number(range_.end).number(coarse_end_);
  out.numbers(moments_.data(), moments_.size()).numbers(cells.data(), cells.size());
  open.write(out.number(dimensions_drawn).number(devices).list(openings));
  out.list(records);
}

void subtotal::push(u64 size, const double* moments) {
  nodes_.push_back({range_.end, range_.end + size});
  range_.end += size;
  moments_.insert(moments_.end(), moments, moments + stride());
  for (; nodes_.size() > 1; size *= 2) {
    batch_range& left = nodes_[nodes_.size() - 2];
    const bool is_coarse = left.first < coarse_end_;
    if (left.size() != size || (is_coarse && range_.end > coarse_end_) ||
        longest_node_at(run_->cut, left.first, is_coarse) == size) {
      return;
    }
    left.end = range_.end;
    nodes_.pop_back();
    double* right = &moments_[nodes_.size() * stride()];
    merge_moments(right - stride(), right, run_->shape);
    moments_.resize(nodes_.size() * stride());
  }
}

void subtotal::append(subtotal&& next) {
  for (std::size_t i = 0; i < next.nodes_.size(); ++i) push(next.nodes_[i].size(), next.moments(i));
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += next.cells[i];
  dimensions_drawn = std::max(dimensions_drawn, next.dimensions_drawn);
  devices |= next.devices;
  openings.insert(openings.end(), next.openings.begin(), next.openings.end());
  open.add(std::move(next.open));
  records.insert(records.end(), next.records.begin(), next.records.end());
}

subtotal subtotal::part(batch_range range) const {
  subtotal some{*run_, range.first};
  some.coarse_end_ = coarse_end_;
  for (std::size_t i = 0; i < nodes_.size() && nodes_[i].end <= range.end; ++i) {
    if (nodes_[i].first >= range.first) some.push(nodes_[i].size(), moments(i));
  }
  const double* const first = openings.data() + run_->opening_words({range_.first, range.first});
  some.openings.assign(first, first + run_->opening_words(some.range_));
  return some;
}

std::vector<double> subtotal::merged() const {
  std::vector<double> all(moments(0), moments(0) + stride());
  for (std::size_t i = 1; i < nodes_.size(); ++i)
    merge_moments(all.data(), moments(i), run_->shape);
  return all;
}

subtotal subtotal::coarsened() const {
  subtotal coarse{*run_, range_.first};
  coarse.coarse_end_ = range_.end;
  for (std::size_t i = 0; i < nodes_.size(); ++i) coarse.push(nodes_[i].size(), moments(i));
  return coarse;
}

bool subtotal::counts_are_right(u64 samples) const {
  const layout cut{samples, run_->cut.batch_size, run_->cut.replicates};
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const u64 count = cut.samples_before(nodes_[i].end) - cut.samples_before(nodes_[i].first);
    if (count == 0 || moments(i)[0] != static_cast<double>(count)) return false;
  }
  return true;
}

bool subtotal::has_moments_of(const subtotal& other) const {
  return std::equal(moments_.begin(), moments_.end(), other.moments_.begin(), other.moments_.end(),
                    [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

bool subtotal::is_spoiled() const {
  return !std::all_of(moments_.begin(), moments_.end(), [](double x) { return std::isfinite(x); });
}

}  // namespace gridrand::monte_carlo::detail
