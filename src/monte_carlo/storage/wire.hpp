// The bytes of checkpoints and of messages: 64-bit little-endian numbers, and texts and
// lists led by a length.
#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are written from memory");

/// FNV-1a, by Fowler, Noll and Vo.
inline u64 checksum(std::string_view bytes) {
  u64 sum = 0xCBF29CE484222325;
  for (const char byte : bytes) sum = (sum ^ static_cast<u8>(byte)) * 0x100000001B3;
  return sum;
}

class writer {
 public:
  explicit writer(std::string_view start = {}, std::size_t room = 0) : bytes_{start} {
    bytes_.reserve(room);
  }

  template <class T>
  writer& numbers(const T* values, std::size_t count) {
    static_assert(sizeof(T) % 8 == 0);
    if (count > 0) bytes_.append(reinterpret_cast<const char*>(values), count * sizeof(T));
    return *this;
  }
  writer& number(u64 value) { return numbers(&value, 1); }
  template <class T>
  writer& list(const std::vector<T>& values) {
    return number(values.size()).numbers(values.data(), values.size());
  }
  writer& text(std::string_view value) {
    number(value.size()).bytes_.append(value);
    return *this;
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class malformed : public std::runtime_error {
 public:
  malformed() : std::runtime_error{"a message between ranks is malformed"} {}
};

/// Throws malformed at the end of its bytes, which must outlive it.
class reader {
 public:
  explicit reader(std::string_view bytes) : rest_{bytes} {}

  template <class T>
  void numbers(T* values, std::size_t count) {
    static_assert(sizeof(T) % 8 == 0);
    if (count > 0) std::memcpy(values, take(count * sizeof(T)).data(), count * sizeof(T));
  }
  u64 number() {
    u64 value = 0;
    numbers(&value, 1);
    return value;
  }
  template <class T>
  std::vector<T> list() {
    const u64 count = number();
    if (count > rest_.size() / sizeof(T)) throw malformed{};
    std::vector<T> values(count);
    numbers(values.data(), count);
    return values;
  }
  std::string text() { return std::string{take(number())}; }

  [[nodiscard]] std::size_t left() const { return rest_.size(); }

 private:
  std::string_view take(u64 length) {
    if (length > rest_.size()) throw malformed{};
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return taken;
  }

  std::string_view rest_;
};

}  // namespace gridrand::monte_carlo::detail
