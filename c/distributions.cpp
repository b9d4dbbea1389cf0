// Draws and fills of every distribution. generate.cmake writes the one line that each C function
// is, and the compiler holds its arguments to the distribution's constructor.
#include <cstddef>
#include <cstring>
#include <fill/cpu/float_mode.hpp>
#include <gridrand/fill.hpp>
#include <new>

#include "generator.hpp"
#include "status.hpp"
#include "table.hpp"

namespace gridrand::c {
namespace {

enum device { cpu, cuda };

// Below this, a loop of draws is quicker than setting up a fill.
constexpr std::size_t shortest_fill = 16;

template <class T>
GRIDRAND_FN bool is_allowed(T /*argument*/) {
  return true;
}
GRIDRAND_FN bool is_allowed(interval ends) {
  return static_cast<unsigned>(ends) <= GRIDRAND_OPEN;
}
static_assert(interval{GRIDRAND_CLOSED_OPEN} == interval::closed_open &&
              interval{GRIDRAND_OPEN_CLOSED} == interval::open_closed &&
              interval{GRIDRAND_OPEN} == interval::open);

/// An argument as a constructor takes it. `gpu` is null for the CPU.
template <class T>
GRIDRAND_FN T parameter(T argument, const on_cuda* /*gpu*/) {
  return argument;
}
GRIDRAND_FN table_view parameter(const gridrand_table* table, const on_cuda* gpu) {
  return gpu != nullptr ? weights_of(table, gpu) : weights_of(table);
}

template <class T>
struct covariance_in {
  const gridrand_table* table;
  int columns;
};
template <class T>
GRIDRAND_FN const factor_block<T>* parameter(covariance_in<T> given, const on_cuda* gpu) {
  return factor_of<T>(given.table, given.columns, gpu);
}

template <class Law, class... Arguments>
GRIDRAND_OUT_OF_LINE Law checked_law([[maybe_unused]] const on_cuda* gpu, Arguments... arguments) {
  if (!(is_allowed(arguments) && ...)) {
    detail::throw_bad_parameter(
        "interval must be GRIDRAND_CLOSED_OPEN, GRIDRAND_OPEN_CLOSED or GRIDRAND_OPEN");
  }
  const Law law{parameter(arguments, gpu)...};
  validate(law);
  return law;
}

/// Needs the words.
template <class Law>
GRIDRAND_FN typename Law::result_type value_of(gridrand_generator& rng, const Law& law) {
  constexpr u32 count = words_per_value<Law>;
  static_assert(count <= most_words);
  return detail::evaluate(law, detail::input_at<Law>(use_words(rng, count)),
                          latest_retries{rng, count});
}

template <class Sampler>
GRIDRAND_OUT_OF_LINE typename Sampler::result_type sampled(gridrand_generator& rng,
                                                           const Sampler& law) {
  if (GRIDRAND_SELDOM(!has_words(rng, words_per_value<Sampler>))) {
    make_words(&rng, words_per_value<Sampler>);
  }
  return value_of(rng, law);
}

/// A draw whose code all the types of a distribution share.
template <class Law>
GRIDRAND_FN typename Law::result_type next_value(gridrand_generator& rng, const Law& law) {
  if constexpr (detail::has_forms<Law>) {
    return law.is_short() ? next_value(rng, law.short_form()) : next_value(rng, law.long_form());
  } else {
    return static_cast<typename Law::result_type>(sampled<detail::sampler_of<Law>>(rng, law));
  }
}

/// C++ sets a distribution up once, outside its loop. So each thread keeps the latest one that it
/// has checked, of each kind that is long to set up. A table may be freed, and is not kept.
template <class Law>
constexpr bool is_kept = sizeof(Law) > 3 * sizeof(double) && !detail::reads_table<Law>;
template <class T>
constexpr bool is_kept<uniform<T>> = false;
template <class T>
constexpr bool is_kept<integers<T>> = false;

template <class Law, int Count>
struct kept_law {
  static_assert(std::is_trivially_destructible_v<Law>);

  bool is_set;
  array<u64, Count> bits;  // of the arguments
  alignas(Law) unsigned char room[sizeof(Law)];

  [[nodiscard]] const Law& law() const { return *std::launder(reinterpret_cast<const Law*>(room)); }
};

template <class Law, int Count>
thread_local kept_law<Law, Count> latest_law;

template <class T>
GRIDRAND_FN u64 bits_of(T argument) {
  detail::conditional<sizeof(T) == 8, u64, u32> bits = 0;
  std::memcpy(&bits, &argument, sizeof argument);
  return bits;
}

template <class Law, int Count, class... Arguments>
GRIDRAND_FN bool is_made_of(const kept_law<Law, Count>& kept, Arguments... arguments) {
  int i = 0;
  return kept.is_set && ((kept.bits[i++] == bits_of(arguments)) && ...);
}

/// For the CPU.
template <class Law, class... Arguments>
GRIDRAND_FN decltype(auto) law_of(Arguments... arguments) {
  if constexpr (is_kept<Law>) {
    auto& kept = latest_law<Law, sizeof...(arguments)>;
    if (!is_made_of(kept, arguments...)) {
      const detail::default_float_mode mode;  // it may outlive the caller's
      kept.is_set = false;
      new (kept.room) Law(checked_law<Law>(nullptr, arguments...));
      kept.bits = {{bits_of(arguments)...}};
      kept.is_set = true;
    }
    return kept.law();
  } else {
    return checked_law<Law>(nullptr, arguments...);
  }
}

/// C has a half as its bits.
template <class Value, class Result>
GRIDRAND_FN Value for_c(Result result) {
  static_assert(sizeof(Value) == sizeof(Result));
  if constexpr (detail::is_half<Result>) {
    return result.bits;
  } else {
    static_assert(std::is_same_v<Value, Result> || std::is_integral_v<Result>);
    return result;
  }
}

template <class Value, class Law>
GRIDRAND_FN bool draw_if_ready(gridrand_generator& rng, Value& value, const Law& law) {
  if constexpr (detail::has_forms<Law>) {
    return law.is_short() ? draw_if_ready(rng, value, law.short_form())
                          : draw_if_ready(rng, value, law.long_form());
  } else {
    if (GRIDRAND_SELDOM(!has_words(rng, words_per_value<Law>))) return false;
    // Only a short sampler is worth a copy of its own.
    if constexpr (words_per_value<Law> <= 2 && !detail::reads_table<Law>) {
      value = for_c<Value>(value_of(rng, law));
    } else {
      value = for_c<Value>(next_value(rng, law));
    }
    return true;
  }
}

/// Draws if there is nothing to set up, make or refuse, as is usual.
template <class Law, class Value, class... Arguments>
GRIDRAND_FN bool draw_quickly(gridrand_generator* rng, Value& value, Arguments... arguments) {
  if (GRIDRAND_SELDOM(rng == nullptr)) return false;
  if constexpr (is_kept<Law>) {
    const auto& kept = latest_law<Law, sizeof...(arguments)>;
    return GRIDRAND_USUALLY(is_made_of(kept, arguments...)) &&
           draw_if_ready(*rng, value, kept.law());
  } else {
    const Law law{parameter(arguments, nullptr)...};
    return GRIDRAND_USUALLY((is_allowed(arguments) && ...) && detail::fault_of(law) == nullptr) &&
           draw_if_ready(*rng, value, law);
  }
}

template <class Law, class Value, class... Arguments>
GRIDRAND_OUT_OF_LINE gridrand_status try_slowly(gridrand_generator* rng, Arguments... arguments,
                                                Value* value, const char* function) {
  return guarded(function, [&] {
    if (rng == nullptr) check_generator(rng);
    not_null(value, "value");
    *value = for_c<Value>(next_value(*rng, law_of<Law>(arguments...)));
  });
}

template <class Law, class Value, class... Arguments>
GRIDRAND_FN gridrand_status try_draw(const char* function, gridrand_generator* rng, Value* value,
                                     Arguments... arguments) {
  if (value != nullptr && draw_quickly<Law>(rng, *value, arguments...)) return GRIDRAND_OK;
  return try_slowly<Law, Value, Arguments...>(rng, arguments..., value, function);
}

template <class Law, class Value, class... Arguments>
GRIDRAND_OUT_OF_LINE Value draw_slowly(gridrand_generator* rng, Arguments... arguments,
                                       const char* function) {
  Value value{};
  if (try_slowly<Law, Value, Arguments...>(rng, arguments..., &value, function) != GRIDRAND_OK) {
    stop();
  }
  return value;
}

template <class Law, class Value, class... Arguments>
GRIDRAND_FN Value draw(const char* function, gridrand_generator* rng, Arguments... arguments) {
  Value value{};
  if (draw_quickly<Law>(rng, value, arguments...)) return value;
  return draw_slowly<Law, Value, Arguments...>(rng, arguments..., function);
}

/// The place and the generator of a fill, both checked. C's own has not moved until pack().
struct fill_call {
  GRIDRAND_OUT_OF_LINE fill_call(gridrand_place place, gridrand_generator* own, std::size_t count)
      : threads{place.threads_},
        stream{static_cast<CUstream_st*>(place.stream_)},
        gpu{place.device_ == cuda ? &stream : nullptr},
        rng{unpacked(own)} {
    if (place.device_ != cpu && place.device_ != cuda) {
      detail::throw_bad_parameter("the place must come from gridrand_on_cpu or gridrand_on_cuda");
    }
    if (place.threads_ < 0) detail::throw_bad_parameter("threads must not be negative");
    if (static_cast<std::ptrdiff_t>(count) < 0) {
      detail::throw_bad_parameter("the count must not be negative");
    }
  }

  on_cpu threads;
  on_cuda stream;
  const on_cuda* gpu;  // or null
  any_generator rng;
};

/// Whether a loop of draws may stand for the fill, which then has nothing to refuse.
GRIDRAND_OUT_OF_LINE bool is_short(gridrand_place place, const gridrand_generator* rng,
                                   const void* out, std::size_t count) {
  if (count >= shortest_fill || place.device_ != cpu || place.threads_ < 0 || out == nullptr) {
    return false;
  }
  check_generator(rng);
  return ~position_of(*rng) >= shortest_fill * most_words;
}

template <class Law, class Value, class... Arguments>
GRIDRAND_FN gridrand_status fill_values(const char* function, gridrand_place place,
                                        gridrand_generator* rng, Value* out, std::size_t count,
                                        Arguments... arguments) {
  return guarded(function, [&] {
    const detail::default_float_mode mode;
    if (is_short(place, rng, out, count)) {
      const Law& law = law_of<Law>(arguments...);
      GRIDRAND_ROLLED
      for (std::size_t i = 0; i < count; ++i) out[i] = for_c<Value>(next_value(*rng, law));
      return;
    }
    fill_call call{place, rng, count};
    const Law law = checked_law<Law>(call.gpu, arguments...);
    auto* const values = reinterpret_cast<typename Law::result_type*>(out);
    call.gpu != nullptr ? fill(call.stream, call.rng, law, values, count)
                        : fill(call.threads, call.rng, law, values, count);
    pack(call.rng, *rng);
  });
}

struct row_source {
  gridrand_generator& rng;

  template <class Part>
  auto draw(const Part& part) {
    return sampled(rng, part);
  }
};

template <class Sampler>
GRIDRAND_OUT_OF_LINE void sample_row(gridrand_generator* rng, const Sampler& law, void* row,
                                     int bytes) {
  check_generator(rng);
  if (law.columns() < 1) detail::throw_bad_parameter("a row must have at least one column");
  detail::refuse_bad_arrays({law.arrays()[0], law.arrays()[1]}, not_null(row, "row"));
  validate(law);
  row_source source{*rng};
  detail::draw_row(source, law, detail::row_in<Sampler>(row, bytes, 0, law.columns()), true);
}

template <class Law, class... Arguments>
gridrand_status draw_row(const char* function, gridrand_generator* rng,
                         typename Law::result_type* row, Arguments... arguments) {
  return guarded(function, [&] {
    sample_row<typename Law::sampler>(rng, Law{parameter(arguments, nullptr)...}, row, sizeof *row);
  });
}

template <class Law, class... Arguments>
gridrand_status fill_with_rows(const char* function, gridrand_place place, gridrand_generator* rng,
                               typename Law::result_type* out, std::size_t rows,
                               Arguments... arguments) {
  return guarded(function, [&] {
    const detail::default_float_mode mode;
    fill_call call{place, rng, rows};
    const Law law{parameter(arguments, call.gpu)...};
    call.gpu != nullptr ? fill_rows(call.stream, call.rng, law, out, rows)
                        : fill_rows(call.threads, call.rng, law, out, rows);
    pack(call.rng, *rng);
  });
}

}  // namespace
}  // namespace gridrand::c

namespace gr = gridrand;

gridrand_place gridrand_on_cpu(int threads) {
  return {gr::c::cpu, threads, nullptr};
}

gridrand_place gridrand_on_cuda(void* stream) {
  return {gr::c::cuda, 0, stream};
}

#include "distributions.inc"
