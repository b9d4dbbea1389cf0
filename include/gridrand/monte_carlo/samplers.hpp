// The successive samples of one batch, under each method. `watch` makes each call.
#pragma once

#include <gridrand/monte_carlo/mirrored_source.hpp>
#include <gridrand/monte_carlo/watch.hpp>

namespace gridrand::monte_carlo::detail {

template <class F>
GRIDRAND_FN F mean_of_two(F first, F second) {
  using namespace lane;
  return mul(add(first, second), 0.5);
}

template <class Outputs>
GRIDRAND_FN Outputs mean_of_pair(Outputs first, const Outputs& second) {
  for_each_output(count_of(first), [&](int i) { first[i] = mean_of_two(first[i], second[i]); });
  return first;
}

/// `unrolled` is how many samples a turn of a kernel's loop takes. Two samples of two words are one
/// Philox block.
template <class Method>
class sampler;

template <class Engine>
class sampler<plain<Engine>> {
 public:
  static constexpr bool keeps_booleans = true;
  static constexpr int unrolled = by_block<Engine> ? 2 : 4;
  static constexpr bool has_openings = false;
  using source = generator<Engine>;

  GRIDRAND_FN sampler(const plain<Engine>& method, const bare_job& /*job*/, u64 batch)
      : rng_{method.key, sequence{batch}} {}

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, Watch& watch) {
    const sample_address where{rng_.sequence(), rng_.position(), false};
    return watch(function, rng_, where);
  }

  GRIDRAND_FN void finish(const bare_job& /*job*/) const {}

 private:
  source rng_;
};

/// The complements of the words that a source has ahead of it. It is made before the source draws.
template <class Source>
struct mirror {
  mirrored_source<typename Source::engine_type> twin;

  GRIDRAND_FN explicit mirror(const Source& rng) : twin{rng} {}
  GRIDRAND_FN auto& source(Source& /*rng*/) { return twin; }
  /// Moves `rng` past the words of both.
  GRIDRAND_FN void join(Source& rng) const {
    if (twin.original.position() > rng.position()) rng = twin.original;
  }
};

/// The next antithetic pair, which shares no word with the one after it.
template <class Source, class Function, class Watch>
GRIDRAND_FN auto next_pair(Source& rng, u64 batch, const Function& function, Watch& watch) {
  const u64 start = rng.position();
  mirror<Source> twin{rng};
  const auto first = watch(function, rng, {batch, start, false});
  const auto second = watch(function, twin.source(rng), {batch, start, true});
  twin.join(rng);
  return mean_of_pair(first, second);
}

template <class Engine>
class sampler<antithetic<Engine>> {
 public:
  static constexpr bool keeps_booleans = false;
  static constexpr int unrolled = 2;
  static constexpr bool has_openings = false;
  using source = generator<Engine>;

  GRIDRAND_FN sampler(const antithetic<Engine>& method, const bare_job& /*job*/, u64 batch)
      : rng_{method.key, sequence{batch}} {}

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, Watch& watch) {
    return next_pair(rng_, rng_.sequence(), function, watch);
  }

  GRIDRAND_FN void finish(const bare_job& /*job*/) const {}

 private:
  source rng_;
};

/// A batch's Sobol points. Self has `start()`, which gives the next source, and `end(that source,
/// the call's first output)`.
template <class Self>
class point_sampler {
 public:
  static constexpr bool has_openings = true;

  GRIDRAND_FN point_sampler(const bare_job& job, u64 batch)
      : view_{job.points}, first_sequence_{job.first_sequence} {
    const batch_place place = job.cut.place_of(batch);
    replicate_ = place.replicate;
    point_ = place.number * job.cut.batch_size;
  }

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, Watch& watch) {
    Self& self = *static_cast<Self*>(this);
    auto point = self.start();
    const auto values = watch(function, point, address_of(point));
    self.end(point, values[0]);
    return values;
  }

  template <class Source>
  [[nodiscard]] GRIDRAND_FN sample_address address_of(const Source& point) const {
    return {first_sequence_ + replicate_, point.index(), false};
  }

  GRIDRAND_FN void finish(const bare_job& job) const {
    raise_to(job.dimensions_drawn, most_drawn_, false);
  }

 protected:
  template <class Source, class... More>
  GRIDRAND_FN Source next_point(const More&... more) {
    const u64 index = join(worked_out_once(high_word(point_)), worked_out_once(low_word(point_)));
    ++point_;
    return Source{view_, replicate_, index, more...};
  }

  GRIDRAND_FN void note_drawn(u64 dimensions) {
    if (dimensions > most_drawn_) most_drawn_ = dimensions;
  }

 private:
  quasi_view view_;
  u64 first_sequence_;
  u64 replicate_;
  u64 point_;
  u64 most_drawn_ = 0;
};

template <>
class sampler<quasi> : public point_sampler<sampler<quasi>> {
 public:
  static constexpr bool keeps_booleans = true;
  static constexpr int unrolled = 1;  // its draws share nothing
  using source = quasi_source;

  GRIDRAND_FN sampler(const quasi& /*method*/, const bare_job& job, u64 batch)
      : point_sampler{job, batch} {}

  GRIDRAND_FN source start() { return next_point<source>(); }
  GRIDRAND_FN void end(const source& point, double /*output*/) {
    note_drawn(point.dimensions_drawn());
  }
};

template <>
class sampler<adaptive> : public point_sampler<sampler<adaptive>> {
 public:
  static constexpr bool keeps_booleans = false;
  using source = adaptive_source;

  GRIDRAND_FN sampler(const adaptive& /*method*/, const batch_job& job, u64 batch)
      : point_sampler{job, batch}, density_{job.density}, record_{job.records} {
    if (record_ != nullptr)
      record_ += (batch - job.first) * job.cut.batch_size * density_.record_words();
  }

  GRIDRAND_FN source start() { return next_point<source>(density_, record_); }
  GRIDRAND_FN void end(const source& point, double output) {
    note_drawn(point.dimensions_drawn());
    if (record_ != nullptr) {
      record_[0] = lane::as_bits(output);
      record_ += density_.record_words();
    }
  }

 private:
  proposal_view density_;
  u64* record_;
};

template <class Method>
using source_of = typename sampler<Method>::source;

template <class Method, class Function>
using returned_by = typename returned<Function, source_of<Method>>::type;

template <class Method, class Function>
inline constexpr int outputs_of = sizeof(as_outputs(declared<returned_by<Method, Function>>())) /
                                  sizeof(double);

}  // namespace gridrand::monte_carlo::detail
