// A fixture that runs a test on each back end, and says so where one is missing.
#pragma once

#include <memory>

#include "subjects.hpp"

namespace test {

/// Memory of a back end, filled with a guard byte.
class buffer {
 public:
  static constexpr u8 guard = 0xA5;

  buffer(const any_place& place, std::size_t bytes);

  template <class T>
  buffer(const any_place& place, const std::vector<T>& values)
      : buffer{place, values.size() * sizeof(T)} {
    write(values.data());
  }

  template <class T = u8>
  [[nodiscard]] T* data() const {
    return static_cast<T*>(memory_.get());
  }

  /// Waits for the GPU, if it is the GPU's.
  [[nodiscard]] std::vector<u8> read(std::size_t first, std::size_t bytes) const;

  template <class T = u8>
  [[nodiscard]] std::vector<T> read() const {
    const std::vector<u8> bytes = read(0, bytes_);
    const auto* values = reinterpret_cast<const T*>(bytes.data());
    return {values, values + bytes_ / sizeof(T)};
  }

 private:
  void write(const void* bytes) const;

  std::size_t bytes_;
  bool on_gpu_;
  std::shared_ptr<void> memory_;
};

void wait_for(const any_place& place);

template <class T>
std::vector<u8> bytes_of(const std::vector<T>& values) {
  const auto* bytes = reinterpret_cast<const u8*>(values.data());
  return {bytes, bytes + values.size() * sizeof(T)};
}

/// Names the first byte that differs, where EXPECT_EQ would print millions.
testing::AssertionResult same_bytes(const std::vector<u8>& got, const std::vector<u8>& wanted);

class gpu_test : public testing::Test {
 protected:
  void SetUp() override;
};

class back_end_test : public gpu_test, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override;

  any_place place;
};

std::vector<std::string> back_end_names();

}  // namespace test

#define ON_EACH_BACK_END(suite)                                                  \
  INSTANTIATE_TEST_SUITE_P(on, suite, testing::ValuesIn(test::back_end_names()), \
                           [](const auto& each) { return each.param; })
