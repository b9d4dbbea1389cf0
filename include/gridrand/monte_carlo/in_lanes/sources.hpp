// The source and the tally that a function in lanes gets, in each of its forms.
#pragma once

#include <gridrand/distributions/bits.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/in_lanes/varying.hpp>
#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

template <class Distribution, class Source>
using drawn_from = varying<promoted<typename Distribution::result_type>, Source>;

/// What a child holds in the scalar form, and in lanes. A state may have either.
struct scalar_child : generator<> {
  GRIDRAND_FN scalar_child() : generator{gridrand::seed{0}} {}
  GRIDRAND_FN explicit scalar_child(const generator<>& rng) : generator{rng} {}
};
template <class Lanes>
struct child_address {
  lanewise<u64, Lanes> key;
  lanewise<u64, Lanes> sequence;
  lanewise<u64, Lanes> position;
};

/// A real comes as a strict one, since in lanes arithmetic on it would be strict.
template <class Source>
class one_lane {
  using held = conditional<is_same<Source, scalar_child>, Source, Source&>;

 public:
  one_lane() = default;
  GRIDRAND_FN explicit one_lane(held rng) : rng_{rng} {}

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

  /// Where the mask is not set it takes no word, and the child has the seed and sequence 0.
  template <class Mask = bool>
  [[nodiscard]] GRIDRAND_FN one_lane<scalar_child> split(const Mask& mask = true) {
    static_assert(is_same<decltype(rng_.split()), generator<>>,
                  "a function in lanes cannot split chacha20: use philox");
    return one_lane<scalar_child>{mask ? scalar_child{rng_.split()} : scalar_child{}};
  }

 private:
  held rng_;
};

/// Calls is what Lanes draws from and tallies in, or a child_address.
template <class Lanes, class Calls>
class lane_source {
  using child = lane_source<Lanes, child_address<Lanes>>;
  using held = conditional<is_same<Calls, child_address<Lanes>>, Calls, Calls&>;

 public:
  using lanes_type = Lanes;

  lane_source() = default;
  GRIDRAND_FN explicit lane_source(held calls) : calls_{calls} {}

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

  template <class Mask = bool>
  [[nodiscard]] GRIDRAND_FN child split(const Mask& mask = true) {
    const auto key = draw(bits<u64>{}, mask);
    return child{{key, draw(bits<u64>{}, mask), 0}};
  }

  /// For the library: it is not there in the scalar form.
  [[nodiscard]] GRIDRAND_FN const Calls& address() const { return calls_; }

 private:
  template <class Distribution, class Mask>
  GRIDRAND_FN auto drawn(const Distribution& distribution, const Mask& mask) {
    using T = number_of<drawn_from<Distribution, lane_source>>;
    const auto chosen = held_as<bool, Lanes>(mask);
    if constexpr (is_lanewise_distribution<Distribution>) {
      return holding<T, Lanes>(Lanes::draw(calls_, distribution.held, chosen, type_tag<T>{}));
    } else if constexpr (is_distribution<Distribution>) {
      return holding<T, Lanes>(Lanes::draw(calls_, distribution, chosen, type_tag<T>{}));
    } else {
      return lanewise<T, Lanes>{};  // the scalar form has said what is wrong
    }
  }

  held calls_;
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

template <class Lanes>
using lane_child = lane_source<Lanes, child_address<Lanes>>;

template <class Source, class = void>
struct child_type : type_tag<one_lane<scalar_child>> {};
template <class Source>
struct child_type<Source, std::void_t<typename Source::lanes_type>>
    : type_tag<lane_child<typename Source::lanes_type>> {};

}  // namespace gridrand::monte_carlo::detail

namespace gridrand {

/// varying<generator<>, Source> is what split() gives.
template <class Source>
struct detail::checked_varying<generator<>, Source> : monte_carlo::detail::child_type<Source> {};

template <class Mask, class = detail::if_whole<Mask>>
GRIDRAND_FN auto select(Mask mask, const varying<generator<>, generator<>>& a,
                        const varying<generator<>, generator<>>& b) {
  return mask ? a : b;
}
template <class Mask, class Lanes, class = detail::if_whole<Mask>>
GRIDRAND_FN auto select(Mask mask, const monte_carlo::detail::lane_child<Lanes>& a,
                        const monte_carlo::detail::lane_child<Lanes>& b) {
  const auto& first = a.address();
  const auto& second = b.address();
  return monte_carlo::detail::lane_child<Lanes>{{select(mask, first.key, second.key),
                                                 select(mask, first.sequence, second.sequence),
                                                 select(mask, first.position, second.position)}};
}

}  // namespace gridrand
