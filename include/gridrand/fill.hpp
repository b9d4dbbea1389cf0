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

#include <gridrand/fill/bridge.hpp>
#include <gridrand/fill/covariance.hpp>
#include <gridrand/fill/cpu.hpp>
#include <gridrand/fill/cuda.hpp>
#include <gridrand/fill/host_callable.hpp>
#include <gridrand/fill/logits.hpp>
#include <gridrand/fill/portable.hpp>
#include <gridrand/fill/rows.hpp>
#include <gridrand/fill/shuffle.hpp>
#include <gridrand/fill/sobol.hpp>
#include <gridrand/fill/take_words.hpp>
#include <gridrand/fill/validate.hpp>
#include <gridrand/gridrand.hpp>

namespace gridrand {
namespace detail {

template <class Place, class Generator, class Laws, class T>
void fill_region(Place place, Generator& rng, const Laws& laws, T* out, std::size_t pitch,
                 const slice& part) {
  constexpr int value_words = words_per_value<law_of_element<Laws>>;
  static_assert(value_words <= most_words_per_value);
  const region area = plan_region(part, out, pitch, {value_words, sizeof *out});
  take_words(place, rng, area,
             [&](const auto& source) { dispatch(place, source, laws, out, area); });
}

}  // namespace detail

/// Writes the part `part` of the array that one fill of rows.total * columns.total values would
/// make. `out` receives the part's first value, and its rows start `pitch` values apart. The
/// generator moves past the whole array, so the holders of different parts stay in step.
///
/// `place` is on_cpu or on_cuda; `rng` is a generator or, on CUDA, a device_generator.
template <class Place, class Generator, class Distribution,
          class = detail::if_callable_law<Place, Distribution>>
void fill_slice(Place place, Generator& rng, const Distribution& law,
                typename Distribution::result_type* out, std::size_t pitch, const slice& part) {
  if constexpr (detail::has_forms<Distribution>) {
    law.is_short() ? fill_slice(place, rng, law.short_form(), out, pitch, part)
                   : fill_slice(place, rng, law.long_form(), out, pitch, part);
  } else {
    detail::validate_for<Place>(law);
    detail::fill_region(place, rng, detail::same_law<Distribution>{law}, out, pitch, part);
  }
}

/// Writes the next `count` values of `law` to `out`.
template <class Place, class Generator, class Distribution,
          class = detail::if_callable_law<Place, Distribution>>
void fill(Place place, Generator& rng, const Distribution& law,
          typename Distribution::result_type* out, std::size_t count) {
  fill_slice(place, rng, law, out, count, slice{{0, 1, 1}, {0, count, count}});
}

/// Writes `count` values, each with parameters of its own: element i is what a loop of
/// `rng.draw(Distribution(parameters of i))` gives. So with equal parameters this equals `fill`,
/// but for `integers`, which here always take two words. fill/parameters.hpp has the kinds of
/// parameter. A bad one marks its elements, as it marks a draw.
///
///   gr::fill_each<gr::poisson<gr::u32>>(place, rng, counts, n, means);
///   gr::fill_each<gr::gamma<float>>(place, rng, out, n, gr::per_row{shapes, columns}, 2.0F);
template <class Distribution, class Place, class Generator, class... Parameters,
          class = detail::if_callable_law<Place, Distribution>>
void fill_each(Place place, Generator& rng, typename Distribution::result_type* out,
               std::size_t count, Parameters... parameters) {
  if (count > 0) {
    const std::initializer_list<const void*> arrays{detail::array_of(parameters)...};
    if constexpr (std::is_same_v<Place, on_cuda>)
      detail::check_cuda_fill(place, nullptr, false, arrays);
  }
  const detail::law_per_element<Distribution, std::index_sequence_for<Parameters...>, Parameters...>
      laws{{parameters}...};
#if !defined(__CUDA_ARCH__)  // the distribution may be for the host alone
  if constexpr (std::is_same_v<Place, on_cpu>) {
    auto& complaint = detail::first_complaint::of(rng);
    if (complaint.to_run().is_laid()) {  // a Monte Carlo run must hear, as it would of draws
      for (std::size_t i = 0; i < count; ++i) complaint.check(laws(i));
    }
  }
#endif
  detail::fill_region(place, rng, laws, out, count, slice{{0, 1, 1}, {0, count, count}});
}

}  // namespace gridrand
