// Bulk fills. They need the compiled library, gridrand::gridrand.
//
//   gr::fill(gr::on_cpu{threads}, rng, gr::normal<float>{0, 1}, out, n);
//   gr::fill(gr::on_cuda{stream}, rng, gr::normal<float>{0, 1}, device_out, n);
//
// A fill equals a loop of draws, and leaves the generator where that loop would. On CUDA it is
// asynchronous: it allocates nothing and waits for nothing.
//
// Before anything is written or advanced, a fill throws std::invalid_argument for a bad parameter,
// slice or pointer, std::out_of_range if it would run past the last position, std::logic_error
// for a host generator under graph capture, and gr::cuda_error if CUDA is missing or fails.
#pragma once

#include <cstddef>
#include <type_traits>

#include <gridrand/fill/cpu.hpp>
#include <gridrand/fill/cuda.hpp>
#include <gridrand/gridrand.hpp>

namespace gridrand {
namespace detail {

template <class Distribution, class = void>
inline constexpr bool has_check = false;
template <class Distribution>
inline constexpr bool has_check<Distribution, std::void_t<decltype(&Distribution::check)>> = true;

}  // namespace detail

/// Throws std::invalid_argument, naming the parameter and its range, if `law` has a bad one.
template <class Distribution>
void validate(const Distribution& law) {
  if constexpr (detail::has_check<Distribution>) {
    if (const char* message = law.check()) detail::throw_bad_parameter(message);
  }
}

/// Writes the part `part` of the array that one fill of rows.total * columns.total values would
/// make. `out` receives the part's first value, and its rows start `pitch` values apart. The
/// generator moves past the whole array, so the holders of different parts stay in step.
///
/// `place` is on_cpu or on_cuda; `rng` is a generator or, on CUDA, a device_generator.
template <class Place, class Generator, class Distribution>
void fill_slice(Place place, Generator& rng, const Distribution& law,
                typename Distribution::result_type* out, std::size_t pitch, const slice& part) {
  static_assert(words_per_value<Distribution> <= detail::most_words_per_value);
  validate(law);
  const detail::region area =
      detail::plan_region(part, out, pitch, {words_per_value<Distribution>, sizeof *out});
  if constexpr (std::is_same_v<Generator, device_generator<typename Generator::engine_type>>) {
    detail::dispatch(place, rng, law, out, area);
  } else {
    if (!area.fits_after(rng.position())) detail::throw_past_last_position();
    detail::dispatch(place, rng, law, out, area);
    rng.discard(area.total_words);
  }
}

/// Writes the next `count` values of `law` to `out`.
template <class Place, class Generator, class Distribution>
void fill(Place place, Generator& rng, const Distribution& law,
          typename Distribution::result_type* out, std::size_t count) {
  fill_slice(place, rng, law, out, count, slice{{0, 1, 1}, {0, count, count}});
}

}  // namespace gridrand
