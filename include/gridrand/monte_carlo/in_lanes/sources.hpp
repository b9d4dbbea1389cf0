// The source and the tally that a function in lanes gets, in each of its forms.
#pragma once

#include <gridrand/distributions/bits.hpp>
#include <gridrand/monte_carlo/in_lanes/varying.hpp>
#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

template <class Distribution, class Source>
using drawn_from = varying<promoted<typename Distribution::result_type>, Source>;

/// A real comes as a strict one, since in lanes arithmetic on it would be strict.
template <class Source>
class one_lane {
 public:
  GRIDRAND_FN explicit one_lane(Source& rng) : rng_{rng} {}

  GRIDRAND_FN u32 operator()() { return rng_(); }

  template <class Distribution>
  GRIDRAND_FN drawn_from<Distribution, one_lane> draw(const Distribution& distribution) {
    return rng_.draw(distribution);
  }

  /// Where the mask is not set it gives 0, takes no word, and minds no wrong parameter.
  template <class Distribution, class Mask>
  GRIDRAND_FN drawn_from<Distribution, one_lane> draw(const Distribution& distribution,
                                                      const Mask& mask) {
    static_assert(!std::is_pointer_v<std::decay_t<Mask>>,
                  "a function in lanes cannot draw a row: draw its values one by one");
    if (mask) return draw(distribution);
    return {};
  }

 private:
  Source& rng_;
};

/// Calls is what Lanes draws from and tallies in.
template <class Lanes, class Calls>
class lane_source {
 public:
  using lanes_type = Lanes;

  GRIDRAND_FN explicit lane_source(Calls& calls) : calls_{calls} {}

  GRIDRAND_FN varying<u32, lane_source> operator()() { return draw(bits<u32>{}); }

  template <class Distribution>
  GRIDRAND_FN auto draw(const Distribution& distribution) {
    return drawn(distribution, true);
  }

  template <class Distribution, class Mask>
  GRIDRAND_FN auto draw(const Distribution& distribution, const Mask& mask) {
    using T = number_of<drawn_from<Distribution, lane_source>>;
    if constexpr (is_number<Mask>) {
      return gridrand::select(mask, drawn(distribution, mask), T{0});
    } else {
      return drawn(distribution, true);  // the scalar form has said what is wrong
    }
  }

 private:
  template <class Distribution, class Mask>
  GRIDRAND_FN auto drawn(const Distribution& distribution, const Mask& mask) {
    using T = number_of<drawn_from<Distribution, lane_source>>;
    const auto chosen = held_as<bool, Lanes>(mask);
    if constexpr (is_lanewise_distribution<Distribution>) {
      return holding<T, Lanes>(Lanes::draw(calls_, distribution.held, chosen, type_tag<T>{}));
    } else {
      return holding<T, Lanes>(Lanes::draw(calls_, distribution, chosen, type_tag<T>{}));
    }
  }

  Calls& calls_;
};

template <class Lanes, class Calls>
class lane_tally {
 public:
  GRIDRAND_FN explicit lane_tally(Calls& calls) : calls_{calls} {}

  template <class Bin, class Weight, class Mask = bool, class = if_whole<Bin>>
  GRIDRAND_FN void add(const Bin& bin, const Weight& weight, const Mask& mask = true) {
    Lanes::add_to_tally(calls_, held_as<u64, Lanes>(bin), held_as<double, Lanes>(weight),
                        held_as<bool, Lanes>(mask));
  }

 private:
  Calls& calls_;
};

}  // namespace gridrand::monte_carlo::detail
