#pragma once

#include <functional>
#include <optional>
#include <string>

#include "laws.hpp"

namespace gridrand::cli {

enum class device { automatic, cpu, cuda };

/// What `generate` is to do, already checked: a table with a sequence in each column.
struct request {
  value_type type;
  prepared_law law;
  std::function<catalogue::any_generator(sequence, position)> start;
  std::optional<u64> seed_from_os;
  bool is_secret = false;

  u64 rows = 0;
  std::optional<u64> columns;
  u64 first_sequence = 0;
  u64 offset = 0;

  device where = device::automatic;
  on_cpu cpu;  // with a number of threads, never 0
  format kind = format::text;
  std::string path;  // empty for standard output

  [[nodiscard]] u64 width() const { return columns.value_or(1); }
  [[nodiscard]] u64 values() const { return rows * width(); }
};

}  // namespace gridrand::cli
