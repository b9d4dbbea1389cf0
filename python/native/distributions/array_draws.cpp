#include "array_draws.hpp"

#include <gridrand/fill/shuffle.hpp>
#include <new>
#include <vector>

#include "any_source.hpp"
#include "with_fma.hpp"

namespace gridrand::python {
namespace {

template <class Draw>
GRIDRAND_FN i64 draw_array(any_source* source, void* items, i64 count, i64 whole,
                           const void* prepared) {
  const array_call call{items, static_cast<int>(count), whole, prepared};
  if constexpr (detail::is_same<Draw, permutation_draw<i64>>) {
    write_entries(Draw::order_from(*source, whole), static_cast<i64*>(items), call.count);
    return 0;
  } else {
    return Draw::draw(*source, call);
  }
}

template <class... Draws>
struct array_table {
  static array_draw at(std::size_t index) {
    const array_draw all[] = {with_fma<draw_array<Draws>>::if_present()...};
    return all[index];
  }
};

template <class T>
GRIDRAND_FN void finish_each(const bridge_step<T>* plan, int times, T* rows, u64 paths) {
  const auto bridge = brownian_motion_draw<T>::law({nullptr, times, 0, plan}, nullptr);
  std::vector<T> normals(times);
  for (T* row = rows; row != rows + paths * times; row += times) {
    normals.assign(row, row + times);
    for (int i = 0; i < times; ++i) row[bridge.column_of(i)] = normals[i];
    bridge.finish(row);
  }
}

}  // namespace

array_draw array_draw_of(std::size_t index) {
  return all_array_draws::apply<array_table>::at(index);
}

template <class T>
void finish_paths(const bridge_step<T>* plan, int times, T* rows, u64 paths) {
  with_fma<finish_each<T>>::if_present()(plan, times, rows, paths);
}
template void finish_paths(const bridge_step<float>*, int, float*, u64);
template void finish_paths(const bridge_step<double>*, int, double*, u64);

void write_entries(const permutation& order, i64* out, int count) {
  if (count > 2 && order.size() > permutation::largest_exact) {
    fill_permutation(on_cpu{1}, order, out, count);
  } else {
    for (int i = 0; i < count; ++i) out[i] = static_cast<i64>(order[i]);
  }
}

void* thread_scratch(std::size_t bytes) {
  struct alignas(64) line {
    u8 own[64];
  };
  thread_local std::vector<line> lines;
  try {
    if (bytes > lines.size() * sizeof(line)) lines.resize(bytes / sizeof(line) + 1);
  } catch (const std::bad_alloc&) {  // which could not pass through compiled Python
    return nullptr;
  }
  return lines.data();
}

}  // namespace gridrand::python
