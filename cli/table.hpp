// Makes a request's values a chunk at a time, in memory that does not depend on their number.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "request.hpp"

namespace gridrand::cli {

class table {
 public:
  static constexpr u64 chunk_values = u64{1} << 20;

  /// On the CPU, unless `where` is cuda. Throws if that device is missing.
  table(const request& job, device where);

  /// The most values in a chunk.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  /// Writes the values that follow the first `done`, row by row, and returns how many.
  std::size_t make(u64 done, u8* out);

 private:
  struct rectangle {
    u64 row;
    u64 column;
    std::size_t rows;
    std::size_t columns;
  };

  void fill_column(const catalogue::any_place& place, const rectangle& area, std::size_t column,
                   u8* out) const;
  void make_rows(const rectangle& area, u8* out) const;

  const request& job_;
  std::size_t capacity_;
  std::shared_ptr<void> gpu_columns_;  // null on the CPU
  std::vector<u8> cpu_columns_;
};

}  // namespace gridrand::cli
