// A parameter as a call gives it: a number, or an array that broadcasts, on the host or on a GPU.
#pragma once

#include "output.hpp"

namespace gridrand::python {

/// A limit, not negative, that is exact for whole numbers too. On some systems no real type is.
class upper_limit {
 public:
  upper_limit(u64 most) : real_{static_cast<double>(most)}, whole_{most} {}
  upper_limit(double most)
      : real_{most}, whole_{most < 0x1p64 ? static_cast<u64>(most) : ~u64{0}} {}

  [[nodiscard]] bool admits(double x) const { return x <= real_; }
  [[nodiscard]] bool admits(u64 x) const { return x <= whole_; }
  [[nodiscard]] bool admits(i64 x) const { return x < 0 || admits(static_cast<u64>(x)); }

 private:
  double real_;
  u64 whole_;
};

class operand {
 public:
  /// `name` must outlive it. The last `inner` axes of an array belong to one value, and do not
  /// broadcast. `result` is the type of the values that depend on it.
  void read(const char* name, nb::handle given, bool is_whole, const value_type* result,
            int inner = 0);

  [[nodiscard]] const char* name() const { return name_; }
  [[nodiscard]] bool is_array() const { return is_array_; }
  [[nodiscard]] bool is_on_gpu() const { return is_on_gpu_; }
  /// An int or a float, unless it is an array.
  [[nodiscard]] nb::handle number() const { return value_; }
  [[nodiscard]] const shape& lengths() const { return array_.lengths; }
  [[nodiscard]] shape outer() const { return lengths().outer(inner_); }

  /// The least of the types that kernels read which holds its values.
  [[nodiscard]] const value_type* wide_type() const;

  /// Throws unless it broadcasts to `whole` and leaves that as it is.
  void require_fit(const shape& whole) const;

  /// Throws if a number on the host is neither 0 nor from `least` to `most`.
  void require_range(double least, upper_limit most, const char* complaint);

  /// Makes it a NumPy array of our own, which no other thread can change.
  void copy_to_host();

  /// Its values beside `at`, broadcast to `wanted` and packed. They last until the next call.
  /// `at` may end in so many `lacking` axes, which `wanted` does not have.
  const void* laid_out(const array_place& at, const value_type* type, const shape& wanted,
                       int lacking = 0);

 private:
  bool read_array();

  const char* name_ = "";
  nb::object value_;
  packed_array array_;  // `data` is null unless it is packed, and `type` if that is not listed
  int inner_ = 0;
  bool is_whole_ = false;
  bool is_array_ = false;
  bool is_on_gpu_ = false;
  bool is_ours_ = false;
  nb::object laid_out_;
};

/// What they broadcast to, but for those on a GPU if `host_only`.
shape common_shape(const operand* first, std::size_t count, bool host_only = false);

}  // namespace gridrand::python
