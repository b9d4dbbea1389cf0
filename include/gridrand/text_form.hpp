// A generator as one line of text, which restores it on any device and in any later release:
//
//   gridrand:1:philox:00000000000004d2:0000000000000007:000000000000000d
//
// The fields are the format's version, the engine, the seed or key, the sequence and the position.
// Numbers are hexadecimal and of fixed width, so a text that was cut short is refused. Host only.
#pragma once

#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>

#include <gridrand/core/secret_key.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

inline void append_hex(std::string& text, u64 value, int digits) {
  while (digits-- > 0) text += "0123456789abcdef"[value >> (4 * digits) & 15];
}

inline void append_key(std::string& text, seed key) {
  append_hex(text, key.value, 16);
}

inline void append_key(std::string& text, const secret_key& key) {
  for (int i = 0; i < secret_key::size; ++i)
    append_hex(text, key.reveal()[i / 4] >> (i % 4 * 8), 2);
}

template <class Engine>
std::string text_form(const generator<Engine>& rng) {
  std::string text = std::string{"gridrand:1:"} + Engine::name + ':';
  append_key(text, rng.key());
  append_hex(text += ':', rng.sequence(), 16);
  append_hex(text += ':', rng.position(), 16);
  return text;
}

// Its messages never quote the text, which may hold a secret key.
class text_form_reader {
 public:
  explicit text_form_reader(std::string_view text) : rest_{text} {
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

  template <class Key>
  Key key() {
    if constexpr (is_same<Key, seed>) {
      return seed{number("seed")};
    } else {
      const std::string_view digits = sized_field(2 * std::size_t{secret_key::size}, "key");
      unsigned char bytes[secret_key::size];
      for (std::size_t i = 0; i < sizeof bytes; ++i) {
        bytes[i] = static_cast<unsigned char>(hex(digits.substr(2 * i, 2), "key"));
      }
      return secret_key::from_bytes(bytes);
    }
  }

  void finish() const {
    if (more_) fail("it goes on after the position");
  }

 private:
  [[noreturn]] static void fail(const std::string& cause) {
    throw std::invalid_argument{"cannot restore the generator: " + cause};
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

  static u64 hex(std::string_view digits, const char* name) {
    u64 value = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, value, 16).ptr != end) {
      fail(std::string{"the "} + name + " is not hexadecimal");
    }
    return value;
  }

  std::string_view rest_;
  bool more_ = false;
};

}  // namespace detail

template <class Engine>
std::string to_string(const generator<Engine>& rng) {
  static_assert(detail::is_same<typename Engine::key_type, seed>,
                "this text would hold the secret key: call to_secret_string if you mean that");
  return detail::text_form(rng);
}

/// The text form of a ChaCha20 generator. It holds the key: guard it as you guard the key.
template <class Engine>
std::string to_secret_string(const generator<Engine>& rng) {
  static_assert(detail::is_same<typename Engine::key_type, secret_key>,
                "a seed is no secret: call to_string");
  return detail::text_form(rng);
}

/// Reads either form, ignoring blanks around it and a byte-order mark. Throws
/// std::invalid_argument, naming the cause.
template <class Generator>
Generator from_string(std::string_view text) {
  detail::text_form_reader reader{text};
  const std::string engine = Generator::engine_type::name;
  reader.expect("gridrand", "the text does not start with \"gridrand:\"");
  reader.expect("1", "its format version is not 1, the only one that this release reads");
  reader.expect(engine, "its engine is not " + engine);
  const auto key = reader.key<typename Generator::key_type>();
  const sequence which{reader.number("sequence")};
  const position where{reader.number("position")};
  reader.finish();
  return Generator{key, which, where};
}

}  // namespace gridrand
