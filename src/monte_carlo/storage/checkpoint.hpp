// A run's state in a file. spec/monte-carlo.md has the format. All of this throws
// checkpoint_error.
#pragma once

#include <optional>

#include "../sums/subtotal.hpp"

namespace gridrand::monte_carlo::detail {

/// What a run's first batches added to some bins of its tally, for a resumed run to compare.
struct tally_witness {
  struct bin {
    u64 number;
    double mean;
  };

  u64 batches = 0;
  std::vector<bin> bins;
};

struct run_state {
  subtotal done;  // from batch 0 on
  group_sums groups;
  u64 goal;  // the batch at which the run ends, or its error is next looked at
  tally_witness witness{};
};

class checkpoint {
 public:
  static constexpr u64 latest_format = 3;

  /// Nothing if there is no such file. The plan must outlive it.
  static std::optional<checkpoint> load(const plan& run);
  static void save(const plan& run, const run_state& state);

  /// Copies the run's file to a new name, which it returns.
  static std::string keep_copy(const plan& run);

  [[noreturn]] void refuse(const std::string& reason) const;

  /// Of the run that wrote it.
  [[nodiscard]] const std::string& setting(const std::string& name) const;
  [[nodiscard]] u64 number(const std::string& name) const;
  [[nodiscard]] const setting_texts& settings() const { return settings_; }
  [[nodiscard]] const std::vector<i64>& exponents() const { return exponents_; }
  [[nodiscard]] quantile_origin origin() const { return origin_; }
  [[nodiscard]] u64 format() const { return format_; }
  [[nodiscard]] u64 batches_done() const { return batches_done_; }

  /// The plan must have the file's batches. Of an earlier format, it must have no groups.
  [[nodiscard]] run_state state() const;

 private:
  checkpoint(const plan& run, std::string bytes);

  const plan* run_;
  std::string bytes_;
  u64 format_ = 0;
  setting_texts settings_;
  std::vector<i64> exponents_;
  quantile_origin origin_;
  u64 batches_done_ = 0;
  std::size_t state_bytes_ = 0;  // which come last, but for the checksum
};

}  // namespace gridrand::monte_carlo::detail
