// Where NumPy's distributions differ from the library's. Fills, draws from the driver's sources and
// compiled draws all read their parameters through this file, which NVRTC compiles too. A
// reader may give one number for each parameter, or lanes of them.
//
//   gamma, weibull   a shape or a scale of 0 gives 0; -0.0 is refused
//   exponential      takes the scale, which is 1 / rate, and a scale of 0 gives 0
//   uniform          equal ends give that number, if the interval is closed-open
//   geometric        counts the success too
#pragma once

#include <gridrand/distributions/uniform.hpp>

namespace gridrand {

// A kernel includes only the distributions that it draws from.
template <class T>
class bits;
template <class T>
class exponential;
template <class T>
class gamma;
template <class T>
class integers;
template <class T>
class weibull;
namespace detail {
template <class D>
class basic_geometric_sampler;
}  // namespace detail

namespace python {

/// A distribution, or one value in its place that takes the same words.
template <class Law>
class or_point {
 public:
  using input_type = typename Law::input_type;
  using result_type = typename Law::result_type;
  using mask = lane::mask_of<detail::computed_as<result_type>>;

  /// `given` are the distribution's parameters, with stand-ins for those that make it a point.
  template <class... Parameters>
  GRIDRAND_FN or_point(mask is_point, result_type point, Parameters... given)
      : law_{given...}, point_{point} {
    using namespace lane;
    is_point_ = both(is_point, detail::first_complaint::passes(law_));
  }

  [[nodiscard]] GRIDRAND_FN const Law& law() const { return law_; }
  [[nodiscard]] GRIDRAND_FN mask is_point() const { return is_point_; }
  [[nodiscard]] GRIDRAND_FN const char* check() const { return law_.check(); }
  [[nodiscard]] GRIDRAND_FN result_type value_for(result_type drawn) const {
    using namespace lane;
    return GRIDRAND_SELDOM(any(is_point_)) ? when(is_point_, point_, drawn) : drawn;
  }

  GRIDRAND_FN result_type operator()(const input_type& input) const {
    return value_for(law_(input));
  }

  template <class Own = Law, class = decltype(detail::declared<Own>().attempt(input_type{}))>
  [[nodiscard]] GRIDRAND_FN outcome<result_type> attempt(const input_type& input) const {
    const auto tried = law_.attempt(input);
    return {value_for(tried.value), tried.accepted};
  }

 private:
  Law law_;
  result_type point_;
  mask is_point_;
};

template <class Law>
inline constexpr bool may_be_point = false;
template <class Law>
inline constexpr bool may_be_point<or_point<Law>> = true;

template <class Law, class = void>
inline constexpr bool counts_trials = false;
template <class Law>
inline constexpr bool counts_trials<Law, decltype(void(sizeof(typename Law::sampler)))> =
    detail::is_same<typename Law::sampler,
                    detail::basic_geometric_sampler<lane::like<double, typename Law::result_type>>>;

/// The origin is part of a sampler, so the library's own fills add it.
template <class Law>
GRIDRAND_FN Law as_counted(const Law& law, [[maybe_unused]] bool follows_numpy) {
  if constexpr (counts_trials<Law>) {
    struct moved : Law {
      GRIDRAND_FN moved(const Law& own, u64 first) : Law{own} { this->start_at(first); }
    };
    return moved{law, follows_numpy ? 1U : 0U};
  } else {
    return law;
  }
}

/// `read(get)` is from_parameters, under NumPy's conventions if `get.follows_numpy`.
template <class Law>
struct convention {
  static constexpr bool exists = counts_trials<Law>;

  template <class Parameters>
  GRIDRAND_FN static Law read(Parameters& get) {
    if constexpr (exists) {
      return as_counted(Law::from_parameters(get), get.follows_numpy);
    } else {
      return Law::from_parameters(get);
    }
  }
};

/// The mask under NumPy's conventions, and else an empty one.
template <class Parameters, class Mask>
GRIDRAND_FN Mask if_numpy(const Parameters& get, Mask mask) {
  return get.follows_numpy ? mask : Mask{};
}

template <class Law, class T>
struct zero_at_zero {
  static constexpr bool exists = true;

  template <class Parameters>
  GRIDRAND_FN static or_point<Law> read(Parameters& get) {
    using namespace lane;
    const auto shape = get("shape", 1.0, "");
    const auto scale = get("scale", 1.0, "");
    const auto has_no_shape = if_numpy(get, same(as_bits(shape), u64{0}));
    const auto has_no_scale = if_numpy(get, same(as_bits(scale), u64{0}));
    return {mask_for<T>(either(has_no_shape, has_no_scale)), T{0},
            cast<element<T>>(when(has_no_shape, 1.0, shape)),
            cast<element<T>>(when(has_no_scale, 1.0, scale))};
  }
};

template <class T>
struct convention<gamma<T>> : zero_at_zero<gamma<T>, T> {};
template <class T>
struct convention<weibull<T>> : zero_at_zero<weibull<T>, T> {};

template <class T>
struct convention<exponential<T>> {
  static constexpr bool exists = true;

  template <class Parameters>
  GRIDRAND_FN static or_point<exponential<T>> read(Parameters& get) {
    using namespace lane;
    auto rate = get("scale", 1.0, "");
    if constexpr (is_single<T>) {
      if (get.follows_numpy) rate = 1 / rate;  // a plain division, so that a constant is folded
    } else {
      if (get.follows_numpy) rate = div(decltype(rate){1.0}, rate);
    }
    const auto is_point = if_numpy(get, same(as_bits(rate), detail::real_format<double>::infinity));
    return {mask_for<T>(is_point), T{0}, cast<element<T>>(when(is_point, 1.0, rate))};
  }
};

template <class Result>
struct convention<uniform<Result>> {
  static constexpr bool exists = true;

  template <class Parameters>
  GRIDRAND_FN static or_point<uniform<Result>> read(Parameters& get) {
    using namespace lane;
    using T = detail::computed_as<Result>;
    const auto low = get("low", 0.0, "");
    const auto high = get("high", 1.0, "");
    const auto ends = get("interval", interval::closed_open, "");
    T least = cast<element<T>>(low);
    T most = cast<element<T>>(high);
    const Result point = detail::round_to<element<Result>>(least);
    const auto are_equal = either(same(as_bits(low), as_bits(high)),
                                  same((as_bits(low) | as_bits(high)) << 1, u64{0}));
    mask_of<T> is_point{};
    if (GRIDRAND_SELDOM(any(are_equal))) {
      is_point = both(mask_for<T>(if_numpy(get, both(are_equal, ends == interval::closed_open))),
                      detail::fits<element<Result>>(least));
      least = when(is_point, element<T>{0}, least);
      most = when(is_point, element<T>{1}, most);
    }
    return {is_point, point, least, most, ends};
  }
};

}  // namespace python
}  // namespace gridrand
