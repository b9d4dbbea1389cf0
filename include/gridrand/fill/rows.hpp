// Row laws in bulk. They throw as fills do.
//
//   gr::fill_rows(gr::on_cuda{stream}, rng, gr::dirichlet<float>{device_shapes, 16}, out, rows);
//
// A law's arrays are in the memory of the place, and must not overlap the output. On the CPU a bad
// entry stops the fill before it starts. On CUDA the host cannot read them, so a bad one marks its
// rows, as it marks a draw.
#pragma once

#include <cstddef>

#include <gridrand/distributions/all_rows.hpp>
#include <gridrand/fill/samplers.hpp>
#include <gridrand/fill/take_words.hpp>

namespace gridrand {
namespace detail {

using all_row_samplers = all_row_laws::apply<samplers_of_each>;

/// A fill by the sampler at `index` in all_row_samplers. Its rows come in runs: a run is a row of
/// `area`, which counts entries. They are packed in `out`.
struct row_job {
  int index;
  const void* sampler;
  void* out;
  int bytes;  // of an entry
  region area;
};

/// Where a row of counts goes, whatever their type.
struct narrow_row {
  void* first;
  int bytes;
};

GRIDRAND_FN void put_entry(narrow_row row, int column, u64 count) {
  store_result<binomial_sampler>(row.first, static_cast<u64>(column), row.bytes, count);
}

/// Where row `row` of a job goes.
template <class Sampler>
GRIDRAND_FN auto row_in(void* out, int bytes, u64 row, int columns) {
  void* const first = static_cast<u8*>(out) + row * static_cast<u64>(columns) * bytes;
  if constexpr (deals_counts<Sampler>) {
    return narrow_row{first, bytes};
  } else {
    return static_cast<typename Sampler::result_type*>(first);
  }
}

template <class Sampler>
GRIDRAND_FN bool varies_by_row(const Sampler& law) {
  return law.arrays()[0].varies || law.arrays()[1].varies;
}

struct row_fault {
  const char* message = nullptr;  // null if every row is right
  u64 row = 0;
};

/// The first complaint about so many rows, whose arrays are on the host.
template <class Sampler>
row_fault first_row_fault(const Sampler& law, u64 rows) {
  for (u64 row = 0; row < (varies_by_row(law) ? rows : 1); ++row) {
    if (const char* message = law.for_row(row).check()) return {message, row};
  }
  return {};
}

/// Of those that are null, or are also the output.
void refuse_bad_arrays(std::initializer_list<array_use> arrays, const void* out);

/// `part` counts rows.
region plan_rows(const slice& part, int columns, const void* out, value_shape entry);

void run_rows(on_cpu place, const cpu_source& source, const row_job& job);
void run_rows(on_cuda place, const listed_source& source, const row_job& job);

template <class Place, class Generator, class RowLaw>
void fill_row_slice(Place place, Generator& rng, const RowLaw& law,
                    typename RowLaw::result_type* out, const slice& part) {
  using sampler = typename RowLaw::sampler;
  const sampler& own = law;
  const row_job job{all_row_samplers::find<sampler>(), &own, out, sizeof *out,
                    plan_rows(part, law.columns(), out,
                              {words_per_value<typename RowLaw::part_type>, sizeof *out})};
  if (!job.area.empty()) refuse_bad_arrays({law.arrays()[0], law.arrays()[1]}, out);
  take_words(place, rng, job.area, [&](const auto& source) { run_rows(place, source, job); });
}

}  // namespace detail

/// Writes `part.count` of the `part.total` rows that one fill would make, from `part.first` on. The
/// generator moves past them all. A parameter for each_row has only those of the rows written.
template <class Place, class Generator, class RowLaw>
void fill_rows(Place place, Generator& rng, const RowLaw& law, typename RowLaw::result_type* out,
               const axis& part) {
  detail::fill_row_slice(place, rng, law, out, {part, {0, 1, 1}});
}

/// Writes the next `rows` rows of `law` to `out`, one after another.
template <class Place, class Generator, class RowLaw>
void fill_rows(Place place, Generator& rng, const RowLaw& law, typename RowLaw::result_type* out,
               std::size_t rows) {
  fill_rows(place, rng, law, out, axis{0, rows, rows});
}

}  // namespace gridrand
