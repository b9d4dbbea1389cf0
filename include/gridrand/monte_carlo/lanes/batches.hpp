// A job's batches, one in each of N lanes. A lane that ends a call starts its next at once, and one
// that ends a batch takes the job's next. Each batch gets the moments that batch.hpp would give it.
//
// A fault only spoils its batch. The scalar loop then finds the sample.
#pragma once

#include <gridrand/monte_carlo/batch.hpp>
#include <gridrand/monte_carlo/lanes/points.hpp>
#include <gridrand/monte_carlo/lanes/sums.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

/// Count is known_count<outputs>, or int.
template <class Method, int N, class Count, class Sums = lane_sums<n_lanes<double, N>, Count>>
class lane_batches {
 public:
  using D = n_lanes<double, N>;

  /// `give_up` is the listener's.
  GRIDRAND_FN lane_batches(const batch_job& job, const Method& method, Count outputs,
                           void (*give_up)() = nullptr)
      : job_{job},
        outputs_{outputs},
        is_watched_{job.is_watched()},
        keeps_rows_{job.rows != nullptr},
        sampler_{method, outputs},
        next_batch_{job.first},
        sums_{job.shape, outputs},
        ear_{give_up},
        watch_{job, job.cells},
        tally_{job.tally_sums, {}, nullptr} {
    watch_.listen_with(ear_);
    ear_.start_sample();
    for (int lane = 0; lane < N; ++lane) start_batch(lane);
    sampler_.start_samples(busy_);
  }

  /// The lanes that have a batch.
  [[nodiscard]] GRIDRAND_FN u64 busy() const { return busy_; }
  GRIDRAND_FN lane_sampler<Method, N>& words() { return sampler_; }
  [[nodiscard]] GRIDRAND_FN const listener& ear() const { return ear_; }

  GRIDRAND_FN void add_to_tally(u64 chosen, const n_lanes<u64, N>& bins, const D& weights) {
    for_each_lane(
        chosen, [&](int lane) __attribute__((always_inline)) {
          const u64 bin = lane_at(bins, lane);
          const u64 bits = lane::as_bits(weighed(lane_at(weights, lane), lane));
          if (GRIDRAND_SELDOM(!tally_.add_usual(bin, bits))) add_apart(lane, bin, bits);
        });
  }

  /// Takes the outputs of the calls that have ended, and overwrites `values` in all lanes. Returns
  /// those of the lanes that have another call to make.
  GRIDRAND_FN u64 end_calls(u64 ended, D* values) {
    if (is_same<Method, adaptive> || is_watched_) look(ended, values);
    const u64 sampled = sampler_.end(ended, values, outputs_);
    if (GRIDRAND_SELDOM(keeps_rows_)) keep(sampled, values);
    add_samples(sampled, values);
    return ended & busy_;
  }

  /// The same for lane_counts, under a method that keeps booleans.
  GRIDRAND_FN u64 end_calls(u64 ended, const u64* ones) {
    if (is_watched_ || keeps_rows_) {
      array<D, Count{}> values;
      for (int i = 0; i < outputs_; ++i) values[i] = blend(ones[i], D{1.0}, 0.0);
      keeps_rows_ ? keep(ended, values.items) : look(ended, values.items);
    }
    add_samples(sampler_.end(ended, nullptr, outputs_), ones);
    return ended & busy_;
  }

 private:
  struct lane_batch {
    u64 number;
    u32 count;
    int halvings;

    /// How many samples it has at its next stop.
    [[nodiscard]] u32 goal() const { return samples_to_stop(count, halvings); }
  };

  template <class Value>
  GRIDRAND_FN void add_samples(u64 sampled, Value* values) {
    if (GRIDRAND_USUALLY(!keeps_rows_)) sums_.add(sampled, sampled & fresh_, values);
    fresh_ &= ~sampled;
    left_ = blend(sampled, left_ - 1U, left_);
    if (const u64 stopped = sampled & lanes_below(left_, 1U); stopped != 0) stop(stopped);
    sampler_.start_samples(sampled & busy_);
  }

  GRIDRAND_FN double weighed(double value, [[maybe_unused]] int lane) {
    if constexpr (is_same<Method, adaptive>)
      value = lane::mul(value, sampler_.point(lane).weight());
    return value;
  }

  GRIDRAND_APART void add_apart(int lane, u64 bin, u64 bits) {
    tally_.add_any(bin, bits);
    if (tally_.has_refused) faulty_ |= u64{1} << lane;
    tally_.has_refused = false;
  }

  GRIDRAND_APART void keep(u64 sampled, const D* values) {
    faulty_ |= rows_.add(sampled, values, outputs_);
  }

  GRIDRAND_APART void look(u64 ended, D* values) {
    const int outputs = lesser<int>(outputs_, most_outputs);  // longer rows are never watched
    for_each_lane(ended, [&](int lane) {
      double row[most_outputs];
      for (int i = 0; i < outputs; ++i) row[i] = weighed(lane_at(values[i], lane), lane);
      lent_outputs own{row, outputs};
      watch_([](lent_outputs made) { return made; }, own, {});
      if (is_same<Method, adaptive> || job_.scales != nullptr) {
        for (int i = 0; i < outputs; ++i) set_lane(values[i], lane, row[i]);
      }
    });
  }

  GRIDRAND_FN void start_batch(int lane) {
    const u64 bit = u64{1} << lane;
    busy_ &= ~bit;
    if (next_batch_ == job_.end) return;
    const u64 batch = next_batch_++;
    batches_[lane] = {batch, job_.cut.samples_in(batch), stops_in<Method>(job_, batch)};
    set_lane(left_, lane, batches_[lane].goal());
    sampler_.start_batch(job_, batch, lane);
    if (GRIDRAND_SELDOM(keeps_rows_)) rows_.start_batch(job_, batch, lane);
    busy_ |= bit;
    fresh_ |= bit;
    faulty_ &= ~bit;
  }

  GRIDRAND_APART void stop(u64 stopped) {
    for_each_lane(
        stopped, [&](int lane) __attribute__((always_inline)) {
          lane_batch& own = batches_[lane];
          const u32 taken = own.goal();
          for (; own.halvings > 0 && own.goal() == taken; --own.halvings) {
            sums_.write_means(lane, taken, opening_of(job_, own.number, own.halvings));
          }
          if (own.goal() > taken) return set_lane(left_, lane, own.goal() - taken);
          double* const moments = job_.moments + (own.number - job_.first) * job_.shape.size();
          keeps_rows_ ? write_row_moments(taken, false, moments)
                      : sums_.write(lane, taken, moments);
          spoil_if((faulty_ >> lane & 1) != 0, moments);
          sampler_.finish_batch(job_, lane);
          start_batch(lane);
          if (busy_ == 0) watch_.finish(moments);
        });
  }

  const batch_job& job_;
  Count outputs_;
  bool is_watched_;
  bool keeps_rows_;
  lane_sampler<Method, N> sampler_;
  n_lanes<u32, N> left_{0U};  // samples, until the next stop
  u64 next_batch_;
  u64 busy_ = 0;
  u64 fresh_ = 0;  // lanes whose batch has no sample yet
  u64 faulty_ = 0;
  Sums sums_;
  lane_rows<N> rows_;
  array<lane_batch, N> batches_{};
  listener ear_;
  full_watch<u64> watch_;
  tally_state tally_;
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
