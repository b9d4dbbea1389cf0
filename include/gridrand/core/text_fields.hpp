// Lines of fields with colons between them, as generators and shares are stored. Host only.
#pragma once

#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

inline void append_hex(std::string& text, u64 value, int digits) {
  while (digits-- > 0) text += "0123456789abcdef"[value >> (4 * digits) & 15];
}

/// It throws std::invalid_argument. Its messages start with `preface` and never quote the text,
/// which may hold a secret key.
class field_reader {
 public:
  field_reader(std::string_view text, const char* preface) : rest_{text}, preface_{preface} {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view blanks = " \t\r\n";
    if (rest_.substr(0, 3) == byte_order_mark) rest_.remove_prefix(3);
    rest_ = rest_.substr(0, rest_.find_last_not_of(blanks) + 1);
    if (!rest_.empty()) rest_.remove_prefix(rest_.find_first_not_of(blanks));
  }

  void expect(std::string_view wanted, const std::string& complaint) {
    if (field() != wanted) fail(complaint);
  }

  u64 number(const char* name) { return hex(sized_field(16, name), name); }

  void finish(const std::string& last) const {
    if (more_) fail("it goes on after the " + last);
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw std::invalid_argument{preface_ + cause};
  }

  std::string_view field() {
    const std::size_t end = rest_.find(':');
    const std::string_view text = rest_.substr(0, end);
    more_ = end != std::string_view::npos;
    rest_.remove_prefix(more_ ? end + 1 : rest_.size());
    return text;
  }

  std::string_view sized_field(std::size_t digits, const char* name) {
    const std::string_view text = field();
    if (text.size() != digits) {
      fail(std::string{"the "} + name + " must have " + std::to_string(digits) + " digits, not " +
           std::to_string(text.size()));
    }
    return text;
  }

  u64 hex(std::string_view digits, const char* name) const {
    u64 value = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, value, 16).ptr != end) {
      fail(std::string{"the "} + name + " is not hexadecimal");
    }
    return value;
  }

 private:
  std::string_view rest_;
  const char* preface_;
  bool more_ = false;
};

}  // namespace gridrand::detail
