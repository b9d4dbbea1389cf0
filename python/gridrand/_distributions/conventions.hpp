// Where NumPy's distributions differ from the library's. Fills, draws from the driver's sources and
// compiled draws all read their parameters through this file, which NVRTC compiles too.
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
class exponential;
template <class T>
class gamma;
template <class T>
class weibull;
namespace detail {
class geometric_sampler;
}

namespace python {

/// A distribution, or one value in its place that takes the same words.
template <class Law>
class or_point {
 public:
  using input_type = typename Law::input_type;
  using result_type = typename Law::result_type;

  /// `given` are the distribution's parameters, with stand-ins for those that make it a point.
  template <class... Parameters>
  GRIDRAND_FN or_point(bool is_point, result_type point, Parameters... given)
      : law_{given...}, point_{point}, is_point_{is_point && law_.check() == nullptr} {}

  [[nodiscard]] GRIDRAND_FN const Law& law() const { return law_; }
  [[nodiscard]] GRIDRAND_FN bool is_point() const { return is_point_; }
  [[nodiscard]] GRIDRAND_FN const char* check() const { return law_.check(); }
  [[nodiscard]] GRIDRAND_FN result_type value_for(result_type drawn) const {
    return GRIDRAND_SELDOM(is_point_) ? point_ : drawn;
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
  bool is_point_;
};

template <class Law>
inline constexpr bool may_be_point = false;
template <class Law>
inline constexpr bool may_be_point<or_point<Law>> = true;

template <class Law, class = void>
inline constexpr bool counts_trials = false;
template <class Law>
inline constexpr bool counts_trials<Law, decltype(void(sizeof(typename Law::sampler)))> =
    detail::is_same<typename Law::sampler, detail::geometric_sampler>;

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

template <class Law, class T>
struct zero_at_zero {
  static constexpr bool exists = true;

  template <class Parameters>
  GRIDRAND_FN static or_point<Law> read(Parameters& get) {
    double shape = get("shape", 1.0, "");
    double scale = get("scale", 1.0, "");
    bool is_point = false;
    if (GRIDRAND_SELDOM(lane::as_bits(shape) == 0) && get.follows_numpy) is_point = true, shape = 1;
    if (GRIDRAND_SELDOM(lane::as_bits(scale) == 0) && get.follows_numpy) is_point = true, scale = 1;
    return {is_point, T{0}, static_cast<T>(shape), static_cast<T>(scale)};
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
    const double given = get("scale", 1.0, "");
    // A plain division, so that a constant is folded.
    const double rate = get.follows_numpy ? 1 / given : given;
    const bool is_infinite = lane::as_bits(rate) == detail::real_format<double>::infinity;
    if (GRIDRAND_SELDOM(is_infinite && get.follows_numpy)) return {true, T{0}, T{1}};
    return {false, T{0}, static_cast<T>(rate)};
  }
};

template <class Result>
struct convention<uniform<Result>> {
  static constexpr bool exists = true;

  template <class Parameters>
  GRIDRAND_FN static or_point<uniform<Result>> read(Parameters& get) {
    using T = detail::computed_as<Result>;
    const double low = get("low", 0.0, "");
    const double high = get("high", 1.0, "");
    const interval ends = get("interval", interval::closed_open, "");
    T least = static_cast<T>(low);
    T most = static_cast<T>(high);
    const Result point = detail::round_to<Result>(least);
    const u64 either = lane::as_bits(low) | lane::as_bits(high);
    bool is_point = false;
    if (GRIDRAND_SELDOM(lane::as_bits(low) == lane::as_bits(high) || either << 1 == 0)) {
      is_point = get.follows_numpy && ends == interval::closed_open && detail::fits<Result>(least);
      if (is_point) least = 0, most = 1;
    }
    return {is_point, point, least, most, ends};
  }
};

}  // namespace python
}  // namespace gridrand
