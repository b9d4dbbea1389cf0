// The calls that take values from a cursor.
#include <cstdint>

#include "cursor.hpp"
#include "law.hpp"

namespace gridrand::python {
namespace {

using catalogue::any_generator;

// Below this, giving up the GIL and taking it back would cost more than it frees.
constexpr u64 few_words = 4096;

// The usual call, without DLPack: plain numbers, and a whole NumPy array of the law's type. Returns
// false, having done nothing, for any other.
bool fill_plainly(cursor& from, const law& which, const nb::tuple& given, nb::handle out,
                  unsigned threads) {
  const auto bound = which.bind(given, -1);
  if (!bound) return false;
  const buffer lent{out};
  if (!lent.is_plain()) return false;
  const std::size_t count = lent.count();
  if (count * bound->words <= few_words) {
    bound->fill(on_cpu{1}, from.rng, lent.data(), count);
  } else {
    from.take(count, bound->words,
              [&](any_generator rng) { bound->fill(on_cpu{threads}, rng, lent.data(), count); });
  }
  return true;
}

// Before a table is copied, which would break the capture; and a permutation alone is not refused.
void refuse_capture(const destination& to) {
  if (const auto* place = std::get_if<on_cuda>(&to.place)) {
    detail::check_cuda_fill(*place, nullptr, true);
  }
}

void fill_any(cursor& from, const law& which, const nb::tuple& given, const destination& to) {
  const current_gpu scope{to.out.gpu()};
  refuse_capture(to);
  const auto bound = which.bind(given, to.out.gpu());
  parameter_arrays arrays = bound ? parameter_arrays{} : which.arrays(given);
  const u64 words = bound ? bound->words : which.each().words;
  from.take(to.shape.rows.total * to.shape.columns.total, words, [&](const any_generator& start) {
    slice part = to.shape;
    for (const auto& [offset, first_row] : to.rectangles) {
      any_generator rng = start;
      part.rows.first = first_row;
      void* const out = static_cast<u8*>(to.out.data()) + offset * which.entry().bytes;
      if (bound) {
        bound->fill_slice(to.place, rng, out, to.pitch, part);
      } else {
        which.each().fill_slice(to.place, rng, arrays, out, to.pitch, part);
        arrays.first += part.rows.count * part.columns.count;
      }
    }
  });
}

// The arrays among the parameters have out's shape. Returns false, having done nothing, if an
// element is wrong.
bool fill_few(cursor& from, const law& which, const nb::tuple& given, nb::handle made) {
  const parameter_arrays arrays = which.arrays(given);
  const buffer out{made};
  const std::size_t count = out.count();
  if (count == 0 || which.each().fault(arrays, count) != nullptr) return false;
  which.each().fill_slice(on_cpu{1}, from.rng, arrays, out.data(), count,
                          {{0, 1, 1}, {0, count, count}});
  return true;
}

void write_order(cursor& from, const catalogue::any_place& where, u64 size, u64 first, void* out,
                 u64 count, std::size_t bytes) {
  from.take(1, permutation::words, [&](any_generator any) {
    const auto order = std::visit([&](auto& rng) { return permutation{rng, size}; }, any);
    const detail::permute_job job{order, first, count, nullptr, out, static_cast<int>(bytes)};
    std::visit([&](auto place) { detail::permute(place, job); }, where);
  });
}

// The destination must be one run of integers that can hold size - 1.
void fill_order(cursor& from, u64 size, u64 first, const destination& to) {
  const current_gpu scope{to.out.gpu()};
  refuse_capture(to);
  write_order(from, to.place, size, first, to.out.data(), to.out.array.size(),
              to.out.array.itemsize());
}

void order_plainly(cursor& from, nb::handle out, unsigned threads) {
  const buffer lent{out};
  write_order(from, on_cpu{threads}, lent.count(), 0, lent.data(), lent.count(), sizeof(i64));
}

template <class T>
using host_rows = nb::ndarray<T, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using host_doubles = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// Calls draw(rng, row, length) for each row, whose entries each take the words of a Part.
template <class Part, class T, class Draw>
void draw_rows(cursor& from, const host_rows<T>& out, const Draw& draw) {
  if (out.shape(1) > INT32_MAX)
    throw std::invalid_argument{"a vector has at most 2^31 - 1 entries"};
  from.take(out.size(), words_per_value<Part>, [&](any_generator any) {
    for (std::size_t row = 0; row < out.shape(0); ++row) {
      T* const first = out.data() + row * out.shape(1);
      std::visit([&](auto& rng) { draw(rng, first, static_cast<int>(out.shape(1))); }, any);
    }
  });
}

}  // namespace

void bind_fills(nb::module_& module) {
  module.def("fill_plainly", fill_plainly);
  module.def("fill_few", fill_few);
  module.def("order_plainly", order_plainly);
  module.def("fill", fill_any);
  module.def("fill_order", fill_order);
  module.def(
      "dirichlet", [](cursor& from, const host_doubles& shapes, const host_rows<double>& out) {
        for (std::size_t i = 0; i < shapes.size(); ++i)
          validate(gridrand::gamma<double>{shapes(i)});
        draw_rows<gridrand::gamma<double>>(from, out, [&](auto& rng, double* row, int length) {
          draw_dirichlet(rng, shapes.data(), row, length);
        });
      });
  module.def("multinomial",
             [](cursor& from, u64 trials, const host_doubles& odds, const host_rows<i64>& out) {
               validate(binomial<i64>{trials, 0.5});
               draw_rows<binomial<i64>>(from, out, [&](auto& rng, i64* row, int length) {
                 draw_multinomial(rng, trials, odds.data(), row, length);
               });
             });
}

}  // namespace gridrand::python
