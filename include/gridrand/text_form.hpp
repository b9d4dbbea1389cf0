// A generator as one line of text, which restores it on any device and in any later release:
//
//   gridrand:1:philox:00000000000004d2:0000000000000007:000000000000000d
//
// The fields are the format's version, the engine, the seed or key, the sequence and the position.
// Version 2 adds how many children Python's generator has spawned, if any. Numbers are hexadecimal
// and of fixed width, so a text that was cut short is refused. Host only.
#pragma once

#include <string>
#include <string_view>

#include <gridrand/core/secret_key.hpp>
#include <gridrand/core/text_fields.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

inline void append_key(std::string& text, seed key) {
  append_hex(text, key.value, 16);
}

inline void append_key(std::string& text, const secret_key& key) {
  for (int i = 0; i < secret_key::size; ++i)
    append_hex(text, key.reveal()[i / 4] >> (i % 4 * 8), 2);
}

template <class Engine>
std::string text_form(const generator<Engine>& rng, u64 spawned = 0) {
  std::string text = std::string{spawned == 0 ? "gridrand:1:" : "gridrand:2:"} + Engine::name + ':';
  append_key(text, rng.key());
  append_hex(text += ':', rng.sequence(), 16);
  append_hex(text += ':', rng.position(), 16);
  if (spawned != 0) append_hex(text += ':', spawned, 16);
  return text;
}

template <class Key>
Key read_key(field_reader& reader) {
  if constexpr (is_same<Key, seed>) {
    return seed{reader.number("seed")};
  } else {
    const std::string_view digits = reader.sized_field(2 * std::size_t{secret_key::size}, "key");
    unsigned char bytes[secret_key::size];
    for (std::size_t i = 0; i < sizeof bytes; ++i) {
      bytes[i] = static_cast<unsigned char>(reader.hex(digits.substr(2 * i, 2), "key"));
    }
    return secret_key::from_bytes(bytes);
  }
}

template <class Generator>
Generator read_text_form(std::string_view text, u64& spawned) {
  field_reader reader{text, "cannot restore the generator: "};
  const std::string engine = Generator::engine_type::name;
  reader.expect("gridrand", "the text does not start with \"gridrand:\"");
  const std::string_view version = reader.field();
  if (version != "1" && version != "2") {
    reader.fail("its format version is not 1 or 2, the ones that this release reads");
  }
  reader.expect(engine, "its engine is not " + engine);
  const auto key = read_key<typename Generator::key_type>(reader);
  const sequence which{reader.number("sequence")};
  const position where{reader.number("position")};
  spawned = version == "2" ? reader.number("count of children") : 0;
  reader.finish(version == "2" ? "count of children" : "position");
  return Generator{key, which, where};
}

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
  u64 spawned = 0;
  return detail::read_text_form<Generator>(text, spawned);
}

}  // namespace gridrand
