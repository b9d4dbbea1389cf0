#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "gpu_memory.hpp"
#include "in_parallel.hpp"

namespace gridrand::cli {
namespace {

template <std::size_t Bytes>
void transpose(const u8* columns_in, std::size_t rows, std::size_t columns, u8* out) {
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column, out += Bytes) {
      std::memcpy(out, columns_in + (column * rows + row) * Bytes, Bytes);
    }
  }
}

}  // namespace

table::table(const request& job, device where)
    : job_{job}, capacity_{std::clamp<u64>(job.values(), 1, chunk_values)} {
  const std::vector<isa> sets = available_isas();
  if (job.cpu.isa != isa::automatic && std::count(sets.begin(), sets.end(), job.cpu.isa) == 0) {
    throw std::runtime_error{fmt::format("this CPU does not have {}", name_of(job.cpu.isa))};
  }
  if (where == device::cuda) {
    gpu_columns_ = gpu_writable_memory(capacity_ * job.type.bytes);
    // A GPU that this build has no code for shows only at the first launch.
    job.law.fill(on_cuda{}, job.start(sequence{}, position{}), 0, gpu_columns_.get(),
                 std::min<u64>(job.rows, 1));
    wait_for_gpu();
  } else if (job.width() > 1) {
    cpu_columns_.resize(capacity_ * job.type.bytes);
  }
}

void table::fill_column(const catalogue::any_place& place, const rectangle& area,
                        std::size_t column, u8* out) const {
  const u64 first = job_.offset + area.row;
  job_.law.fill(place,
                job_.start(sequence{job_.first_sequence + area.column + column},
                           position{first * job_.law.words}),
                first, out + column * area.rows * job_.type.bytes, area.rows);
}

void table::make_rows(const rectangle& area, u8* out) const {
  if (!gpu_columns_) {
    fill_column(job_.cpu, area, 0, out);
    return;
  }
  fill_column(on_cuda{}, area, 0, static_cast<u8*>(gpu_columns_.get()));
  wait_for_gpu();
  std::memcpy(out, gpu_columns_.get(), area.rows * area.columns * job_.type.bytes);
}

std::size_t table::make(u64 done, u8* out) {
  // Whole rows, or part of one that is longer than a chunk.
  const u64 width = job_.width();
  rectangle area{done / width, done % width, 0, 0};
  area.rows = std::clamp<u64>(capacity_ / width, 1, job_.rows - area.row);
  area.columns = std::min<u64>(width - area.column, capacity_);
  const std::size_t count = area.rows * area.columns;

  if (job_.law.row_width) {
    make_rows(area, out);
    return count;
  }

  u8* columns = gpu_columns_ ? static_cast<u8*>(gpu_columns_.get()) : cpu_columns_.data();
  if (gpu_columns_) {
    for (std::size_t i = 0; i < area.columns; ++i) fill_column(on_cuda{}, area, i, columns);
    wait_for_gpu();
  } else if (width == 1) {
    fill_column(job_.cpu, area, 0, out);
    return count;
  } else {
    in_parallel(std::min<std::size_t>(job_.cpu.threads, area.columns), area.columns,
                [&](std::size_t /*part*/, std::size_t first, std::size_t end) {
                  for (std::size_t i = first; i < end; ++i) {
                    fill_column(on_cpu{1, job_.cpu.isa}, area, i, columns);
                  }
                });
  }

  const std::size_t bytes = job_.type.bytes;
  if (area.rows == 1 || area.columns == 1) {
    std::memcpy(out, columns, count * bytes);
  } else {
    constexpr std::array by_size{transpose<1>, transpose<2>, transpose<4>, transpose<8>};
    by_size.at(__builtin_ctzll(bytes))(columns, area.rows, area.columns, out);
  }
  return count;
}

}  // namespace gridrand::cli
