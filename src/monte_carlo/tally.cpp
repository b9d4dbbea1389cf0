#include "tally.hpp"

#include <algorithm>
#include <cmath>

#include "moments.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

u64 longest_node_at(const layout& cut, u64 first) {
  const u64 alignment = first & (0 - first);
  return first == 0 ? 1 : std::min(alignment, cut.turn_length(first));
}

}  // namespace

std::vector<batch_range> nodes_of(const layout& cut, batch_range range, u64 longest) {
  std::vector<batch_range> nodes;
  for (u64 first = range.first; first < range.end; first = nodes.back().end) {
    const u64 room = std::min({longest, range.end - first, longest_node_at(cut, first)});
    nodes.push_back({first, first + floor_power_of_two(room)});
  }
  return nodes;
}

tally::tally(const plan& run, u64 first)
    : cells(run.histogram.cells()), run_{&run}, range_{first, first} {}

tally::tally(const plan& run, reader& in) : tally{run, in.number()} {
  range_.end = in.number();
  if (range_.first > range_.end || range_.end > run.batches) throw malformed{};
  nodes_ = nodes_of(run.cut, range_);
  moments_.resize(nodes_.size() * stride());
  in.numbers(moments_.data(), moments_.size());
  in.numbers(cells.data(), cells.size());
}

void tally::write(writer& out) const {
  out.number(range_.first).number(range_.end);
  out.numbers(moments_.data(), moments_.size()).numbers(cells.data(), cells.size());
}

void tally::push(u64 size, const double* moments) {
  nodes_.push_back({range_.end, range_.end + size});
  range_.end += size;
  moments_.insert(moments_.end(), moments, moments + stride());
  for (; nodes_.size() > 1; size *= 2) {
    batch_range& left = nodes_[nodes_.size() - 2];
    if (left.size() != size || longest_node_at(run_->cut, left.first) == size) return;
    left.end = range_.end;
    nodes_.pop_back();
    double* right = &moments_[nodes_.size() * stride()];
    merge_moments(right - stride(), right, run_->outputs);
    moments_.resize(nodes_.size() * stride());
  }
}

void tally::append(const tally& next) {
  for (std::size_t i = 0; i < next.nodes_.size(); ++i) push(next.nodes_[i].size(), next.moments(i));
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += next.cells[i];
}

bool tally::counts_are_right() const {
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const u64 samples =
        run_->cut.samples_before(nodes_[i].end) - run_->cut.samples_before(nodes_[i].first);
    if (moments(i)[0] != static_cast<double>(samples)) return false;
  }
  return true;
}

std::optional<batch_range> tally::first_spoiled() const {
  const auto bad =
      std::find_if(moments_.begin(), moments_.end(), [](double x) { return !std::isfinite(x); });
  if (bad == moments_.end()) return std::nullopt;
  return nodes_[(bad - moments_.begin()) / stride()];
}

}  // namespace gridrand::monte_carlo::detail
