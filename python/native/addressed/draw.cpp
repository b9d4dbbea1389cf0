// A long row goes to the library's fills. Short rows, and whatever a GPU alone knows the parameters
// of, are drawn value by value, by one function for both places.
#include "draw.hpp"

#include <array>
#include <cstring>
#include <fill/cpu/float_mode.hpp>
#include <fill/cpu/parallel.hpp>
#include <new>
#include <stdexcept>

#include "distributions/each.hpp"
#include "distributions/each_law.hpp"
#include "distributions/late_fault.hpp"
#include "distributions/wording.hpp"
#include "short_rows.hpp"

namespace gridrand::python {
namespace {

constexpr u64 long_row_on_cpu = 24;
constexpr u64 fewest_rows_together = 8;

// What a kernel knows of the result's type, so that one kernel serves all types of a count.
struct result_limits {
  int bytes;
  u64 largest;
};

// Whether a parameter varies along a row.
GRIDRAND_FN bool varies(const draw_plan& plan) {
  bool found = false;
  GRIDRAND_UNROLL
  for (const draw_plan::parameter& each : plan.parameters.items) {
    found |= each.from != draw_plan::number && each.period != 1;
  }
  return found;
}

// An array that has one value for the row becomes a number.
GRIDRAND_FN parameter_arrays parameters_of(const draw_job& job, u64 row) {
  parameter_arrays made;
  GRIDRAND_UNROLL
  for (int i = 0; i < most_parameters; ++i) {
    const draw_plan::parameter& given = job.plan.parameters[i];
    parameter_array& own = made.items[i];
    own.scalar = given.bits;
    if (given.from == draw_plan::number) continue;
    const u64 first = job.axes.row_of(job.masks[i], row) * given.period;
    const bool holds_floats = given.from == draw_plan::floats;
    const void* const values =
        static_cast<const u8*>(job.arrays[i]) + first * (holds_floats ? 4 : 8);
    if (given.period != 1) {
      own = {values, given.repeat, given.period, holds_floats};
    } else if (holds_floats) {
      own.scalar = lane::as_bits(double{*static_cast<const float*>(values)});
    } else {
      own.scalar = *static_cast<const u64*>(values);
    }
  }
  return made;
}

// Answers the from_parameters of a distribution that has a table.
struct table_reader {
  const draw_job& job;

  GRIDRAND_FN table_view operator()(const char* /*name*/, table_view made,
                                    const char* /*help*/) const {
    const draw_plan::table_header& header = job.plan.table;
    made.entries = made.device_entries = static_cast<const u32*>(job.arrays[0]);
    made.last_column = detail::low_word(header.last_column);
    made.first = header.first;
    made.last = header.last;
    made.kind = static_cast<table_kind>(header.kind);
    made.fits_float = header.fits_float != 0;
    made.home = detail::home::device;  // that is, wherever the job runs
    return made;
  }
};

// T is i64 or u64. Ends that do not fit give a range that is faulty too.
template <class T>
GRIDRAND_FN integers<T> range_of(const draw_plan::range& ends, element_reader get) {
  const T low = get("", T{}, "");
  const T end = get("", T{}, "");
  const auto high = static_cast<T>(static_cast<u64>(end) - ends.excess);
  const bool fits =
      high <= end && low >= static_cast<T>(ends.least) && high <= static_cast<T>(ends.greatest);
  return {fits ? low : T{1}, fits ? high : T{0}};
}

template <class Law>
constexpr bool is_unsigned_64 = std::is_same_v<typename Law::result_type, u64>;

// The type for which Law's loop is compiled.
template <class Law>
auto widest() {
  if constexpr (is_a<integers, Law>) {
    return detail::type_tag<integers<std::conditional_t<is_unsigned_64<Law>, u64, i64>>>{};
  } else if constexpr (is_a<categorical, Law>) {
    return detail::type_tag<categorical<u64>>{};
  } else if constexpr (is_a<bernoulli, Law>) {
    return detail::type_tag<bernoulli<u64>>{};
  } else if constexpr (is_count<Law>) {
    return detail::type_tag<typename Law::sampler>{};
  } else {
    return detail::type_tag<Law>{};
  }
}

template <class Wide>
GRIDRAND_FN auto law_at(const draw_job& job, const parameter_arrays& given, u64 largest,
                        u64 column) {
  if constexpr (detail::has_forms<Wide>) {
    return range_of<typename Wide::result_type>(job.plan.ends, {given, column});
  } else if constexpr (detail::reads_table<Wide>) {
    table_reader get{job};
    return Wide::from_parameters(get);
  } else {
    return laws_from_arrays<Wide>{given, largest}.law_of(column);
  }
}

GRIDRAND_FN void store_bits(void* out, u64 index, int bytes, u64 bits) {
  if (bytes == 8) static_cast<u64*>(out)[index] = bits;
  if (bytes == 4) static_cast<u32*>(out)[index] = detail::low_word(bits);
  if (bytes == 2) static_cast<u16*>(out)[index] = static_cast<u16>(bits);
  if (bytes == 1) static_cast<u8*>(out)[index] = static_cast<u8>(bits);
}

template <class Law>
GRIDRAND_FN typename Law::result_type next_value(generator<>& rng, const Law& law,
                                                 [[maybe_unused]] u64 words) {
  if constexpr (detail::has_forms<Law>) {
    return words == 2 ? rng.draw(law.long_form()) : rng.draw(law.short_form());
  } else {
    return rng.draw(law);
  }
}

// Returns the last complaint about these columns, if any. It is empty if the sequence ends first.
template <class Wide>
GRIDRAND_FN const char* draw_run(const draw_job& job, result_limits type, u64 row, u64 first,
                                 u64 end, void* out) {
  const address start = job.address_of(row);
  const parameter_arrays given = parameters_of(job, row);
  using law_type = decltype(law_at<Wide>(job, given, 0, 0));
  u64 words = 2;
  if constexpr (!detail::has_forms<Wide>) {
    words = words_per_value<law_type>;
  } else if (job.plan.ends.is_of_arrays == 0) {
    words = words_of(law_at<Wide>(job, given, 0, 0));
  }
  const bool has_room = start.holds(job.plan.columns, words);
  generator<> rng = start.at_value(first, words);
  const char* complaint = nullptr;
  const bool has_one_law = !varies(job.plan);
  GRIDRAND_ROLLED
  for (u64 column = first; column < end;) {
    const law_type law = law_at<Wide>(job, given, type.largest, column);
    const char* fault = has_room ? nullptr : "";
    if constexpr (detail::has_check<law_type>) fault = has_room ? law.check() : fault;
    if (fault != nullptr) complaint = fault;
    GRIDRAND_ROLLED
    for (const u64 stop = has_one_law ? end : column + 1; column < stop; ++column) {
      const auto value = next_value(rng, law, words);
      const u64 index = column - first;
      if (GRIDRAND_SELDOM(fault != nullptr)) {
        store_bits(out, index, type.bytes, ~u64{0});
      } else if constexpr (std::is_integral_v<decltype(value)>) {
        store_bits(out, index, type.bytes, static_cast<u64>(value));
      } else {
        static_cast<typename law_type::result_type*>(out)[index] = value;
      }
    }
  }
  return complaint;
}

#if defined(__CUDACC__)

constexpr u32 threads = 128;
constexpr u32 longest_run = 12;  // whole blocks of Philox, with few conflicts in shared memory

template <class T>
__device__ void copy_out(const void* staged, void* out, u64 first, u32 count) {
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < count; i += threads) {
    static_cast<T*>(out)[first + i] = static_cast<const T*>(staged)[i];
  }
}

// A thread draws a run of one row. A block's runs follow one another, so it stores them together.
template <class Wide>
__global__ void __launch_bounds__(threads)
    draw_runs(const draw_job job, result_limits type, u64 run, u64 runs_per_row, u32* late_fault) {
  using result = typename decltype(law_at<Wide>(job, {}, 0, 0))::result_type;
  if constexpr (!std::is_integral_v<result>) type.bytes = sizeof(result);
  __shared__ u64 staged[threads * longest_run];
  __shared__ u64 block_first, block_end;
  const u64 index = u64{blockIdx.x} * threads + threadIdx.x;
  const u64 runs = job.axes.rows * runs_per_row;
  const u64 row = job.axes.rows == 1 ? 0 : runs_per_row == 1 ? index : index / runs_per_row;
  const u64 first = (index - row * runs_per_row) * run;
  const u64 end = detail::lesser(first + run, job.plan.columns);
  const u64 before = row * job.plan.columns;
  if (threadIdx.x == 0) block_first = before + first;
  if (index + 1 == detail::lesser(runs, u64{blockIdx.x + 1} * threads)) block_end = before + end;
  __syncthreads();
  if (index < runs) {
    void* const own = reinterpret_cast<u8*>(staged) + (before + first - block_first) * type.bytes;
    if (draw_run<Wide>(job, type, row, first, end, own) != nullptr) *late_fault = 1;
  }
  __syncthreads();
  const u32 count = detail::low_word(block_end - block_first);
  if (type.bytes == 8) copy_out<u64>(staged, job.out, block_first, count);
  if (type.bytes == 4) copy_out<u32>(staged, job.out, block_first, count);
  if (type.bytes == 2) copy_out<u16>(staged, job.out, block_first, count);
  if (type.bytes == 1) copy_out<u8>(staged, job.out, block_first, count);
}

// If the sequence ends first, it marks the values, and leaves the fill no room to write any.
__global__ void place_generator(const draw_job job, u64 words, int bytes, u32* late_fault) {
  static_assert(sizeof(detail::device_state<philox>) <= draw_job::scratch_bytes);
  address start = job.addresses.read();
  if (!start.holds(job.plan.columns, words)) {
    *late_fault = 1;
    start = {0, 0, ~u64{0}, 0};
    for (u64 i = threadIdx.x; i < job.plan.columns; i += threads) {
      store_bits(job.out, i, bytes, ~u64{0});
    }
  }
  if (threadIdx.x != 0) return;
  *static_cast<detail::device_state<philox>*>(job.scratch) = {start.at_value(0, words), false};
}

template <class Wide>
void start_runs(on_cuda place, const draw_job& job, result_limits type) {
  // Long runs share their set-up, once there are enough of them to occupy a GPU.
  const u64 count = job.axes.rows * job.plan.columns;
  const u64 run = count < (1 << 16) ? 1 : count < (1 << 21) ? 4 : longest_run;
  const u64 per_row = detail::divide_up(job.plan.columns, run);
  detail::start(draw_runs<Wide>, place, detail::divide_up(job.axes.rows * per_row, threads),
                threads, job, type, run, per_row, late_fault_word());
}

// A generator in the GPU's memory, which the fill does not move.
const detail::device_state<philox>* placed(on_cuda place, const draw_job& job, u64 words,
                                           int bytes) {
  detail::start(place_generator, place, 1, threads, job, words, bytes, late_fault_word());
  return static_cast<const detail::device_state<philox>*>(job.scratch);
}

#else

template <class Wide>
void start_runs(on_cuda /*place*/, const draw_job& /*job*/, result_limits /*type*/) {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

const detail::device_state<philox>* placed(on_cuda /*place*/, const draw_job& /*job*/,
                                           u64 /*words*/, int /*bytes*/) {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

#endif

generator<> start_of(const draw_job& job, u64 row, u64 words) {
  const address start = job.address_of(row);
  if (!start.holds(job.plan.columns, words)) detail::throw_past_last_position();
  return start.at_value(0, words);
}

// The library's sampler for a row whose parameters are numbers.
struct row_sampler {
  int listed_as = -1;  // and so it stays if the numbers allow only one value
  int words = 0;
  const void* table = nullptr;
  alignas(u64) u8 room[512];

  // Throws if a parameter is wrong.
  template <class Law>
  GRIDRAND_OUT_OF_LINE void hold(const Law& law) {
    validate(law);
    if constexpr (may_be_point<Law>) {
      law.is_point() ? void(listed_as = -1) : hold(law.law());
    } else if constexpr (detail::has_forms<Law>) {
      law.is_short() ? hold(law.short_form()) : hold(law.long_form());
    } else {
      using sampler = detail::sampler_of<Law>;
      static_assert(sizeof(sampler) <= sizeof room && alignof(sampler) <= alignof(u64));
      static_assert(detail::all_samplers::find<sampler>() >= 0);
      new (room) detail::same_law<sampler>{law};
      listed_as = detail::all_samplers::find<sampler>();
      words = words_per_value<sampler>;
      if constexpr (detail::reads_table<Law>) table = law.table().entries;
    }
  }
};

// A type limits a table, and `integers` has a sampler for each. Counts need only `largest`.
template <class Law>
void set_up(row_sampler& made, const draw_job& job, u64 row, u64 largest) {
  const parameter_arrays given = parameters_of(job, row);
  if constexpr (detail::has_forms<Law>) {
    const auto wide = law_at<typename decltype(widest<Law>())::type>(job, given, 0, 0);
    made.hold(wide.check() == nullptr ? Law{wide.low(), wide.high()} : Law{1, 0});
  } else {
    made.hold(law_at<Law>(job, given, largest, 0));
  }
}

struct draw_functions {
  void (*set_up)(row_sampler&, const draw_job&, u64 row, u64 largest);
  void (*start)(on_cuda, const draw_job&, result_limits);
  const char* (*run)(const draw_job&, result_limits, u64 row, u64 first, u64 end, void* out);
  result_limits type;
};

template <class Law>
constexpr draw_functions functions_of() {
  using wide = typename decltype(widest<Law>())::type;
  using result = typename Law::result_type;
  constexpr bool needs_own_type = detail::has_forms<Law> || detail::reads_table<Law>;
  result_limits type{sizeof(result), 0};
  if constexpr (std::is_integral_v<result>) type.largest = detail::largest<result>;
  return {set_up<std::conditional_t<needs_own_type, Law, wide>>, start_runs<wide>, draw_run<wide>,
          type};
}

template <class... Laws>
struct table {
  static constexpr std::array<draw_functions, sizeof...(Laws)> all{functions_of<Laws>()...};
};

bool has_arrays(const draw_plan& plan) {
  for (const draw_plan::parameter& each : plan.parameters.items) {
    if (each.from != draw_plan::number) return true;
  }
  return plan.ends.is_of_arrays != 0;
}

detail::region region_of(const draw_job& job, void* out, detail::value_shape value) {
  const u64 columns = job.plan.columns;
  return detail::plan_region({{0, 1, 1}, {0, columns, columns}}, out, columns, value);
}

void refuse(const char* complaint) {
  if (complaint == nullptr) return;
  if (*complaint == '\0') detail::throw_past_last_position();
  detail::throw_bad_parameter(complaint);
}

void draw_rows(on_cpu place, const draw_job& job, const draw_functions& own, u64 first, u64 end) {
  const u64 columns = job.plan.columns;
  const bool is_long = columns >= long_row_on_cpu;
  const bool has_numbers = !varies(job.plan) && job.plan.ends.is_of_arrays == 0;
  const bool sets_up_each = is_long && has_arrays(job.plan);
  const each_functions& each = each_of(job.plan.entry);
  const auto out_of = [&](u64 row) {
    return static_cast<void*>(static_cast<u8*>(job.out) + row * columns * own.type.bytes);
  };
  const auto draw_alone = [&](u64 row) {
    refuse(own.run(job, own.type, row, 0, columns, out_of(row)));
  };
  row_sampler sampler;
  if (has_numbers) own.set_up(sampler, job, first, own.type.largest);
  if (!is_long && sampler.listed_as >= 0 && end - first >= fewest_rows_together &&
      (job.masks[0] | job.masks[1] | job.masks[2] | job.masks[3]) == 0) {
    static_assert(most_parameters == 4);
    const detail::value_shape value{sampler.words, own.type.bytes};
    if (draw_together(job, {sampler.listed_as, sampler.room, value, first, end}, draw_alone))
      return;
  }
  for (u64 row = first; row < end; ++row) {
    if (has_numbers && sets_up_each && row > first) own.set_up(sampler, job, row, own.type.largest);
    void* const out = out_of(row);
    if (is_long && sampler.listed_as >= 0) {
      const detail::value_shape value{sampler.words, own.type.bytes};
      const generator<> rng = start_of(job, row, sampler.words);
      detail::run_on_cpu(
          place, detail::cpu_source::of(rng),
          {sampler.room, sampler.listed_as, nullptr, value, out, region_of(job, out, value)});
    } else if (!is_long || each.map == nullptr) {
      draw_alone(row);
    } else {
      const parameter_arrays given = parameters_of(job, row);
      refuse(each.fault(given, columns).message);
      catalogue::any_generator rng = start_of(job, row, each.words);
      each.fill_slice(place, rng, given, out, columns, {{0, 1, 1}, {0, columns, columns}});
    }
  }
}

// Threads share out the rows, unless a row is long enough for its fill to use them.
void draw_on_cpu(on_cpu place, const draw_job& job, const draw_functions& own) {
  constexpr u64 task_values = 1 << 17;
  const u64 rows = job.axes.rows;
  const u64 task_rows = task_values / job.plan.columns;
  if (task_rows == 0 || rows <= task_rows) return draw_rows(place, job, own, 0, rows);
  const u64 tasks = detail::divide_up(rows, task_rows);
  detail::run_tasks(detail::threads_for(place, tasks), tasks, [&](u64 task) {
    const detail::default_float_mode mode;
    draw_rows(on_cpu{1}, job, own, task * task_rows, detail::lesser(rows, (task + 1) * task_rows));
  });
}

void draw_on_cuda(on_cuda place, const draw_job& job, const draw_functions& own) {
  row_sampler sampler;
  if (!has_arrays(job.plan)) own.set_up(sampler, job, 0, own.type.largest);
  const bool is_long = job.axes.rows == 1 && job.plan.columns >= draw_job::long_row;
  if (!is_long || sampler.listed_as < 0) return own.start(place, job, own.type);
  const int bytes = own.type.bytes;
  const detail::region area = region_of(job, job.out, {sampler.words, bytes});
  const detail::cuda_source<philox> source{generator<>{seed{0}},
                                           placed(place, job, sampler.words, bytes)};
  detail::check_cuda_fill(place, job.out, false, {source.on_device, sampler.table});
  detail::launch_listed(place, source, {sampler.listed_as, sampler.room, job.out, bytes, area});
}

}  // namespace

void draw_at(const catalogue::any_place& place, const draw_job& job,
             const std::vector<std::string>& labels) {
  raise_late_fault();
  const draw_functions& own = detail::all_distributions::apply<table>::all.at(job.plan.entry);
  if (job.axes.rows == 0 || job.plan.columns == 0) return;
  const detail::default_float_mode mode;  // XLA's threads flush subnormals
  try {
    const auto* const cpu = std::get_if<on_cpu>(&place);
    cpu != nullptr ? draw_on_cpu(*cpu, job, own) : draw_on_cuda(std::get<on_cuda>(place), job, own);
  } catch (const std::invalid_argument& fault) {
    const catalogue::entry& entry = catalogue::entries()[job.plan.entry];
    const bool is_of_ends = std::strcmp(fault.what(), integers<>{1, 0}.check()) == 0;
    throw std::invalid_argument{is_of_ends
                                    ? "low and high must fit the type, and leave a value to draw"
                                    : reworded{fault.what(), entry.parameters, labels}.text};
  }
}

}  // namespace gridrand::python
