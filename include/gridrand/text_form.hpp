// A generator as one line of text, which restores it on any device and in any later release:
//
//   gridrand:1:philox:00000000000004d2:0000000000000007:000000000000000d
//
// The fields are the format's version, the engine, the seed or key, the sequence and the position.
// Numbers are hexadecimal and of fixed width, so a text that was cut short is refused. Host only.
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
std::string text_form(const generator<Engine>& rng) {
  std::string text = std::string{"gridrand:1:"} + Engine::name + ':';
  append_key(text, rng.key());
  append_hex(text += ':', rng.sequence(), 16);
  append_hex(text += ':', rng.position(), 16);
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
  detail::field_reader reader{text, "cannot restore the generator: "};
  const std::string engine = Generator::engine_type::name;
  reader.expect("gridrand", "the text does not start with \"gridrand:\"");
  reader.expect("1", "its format version is not 1, the only one that this release reads");
  reader.expect(engine, "its engine is not " + engine);
  const auto key = detail::read_key<typename Generator::key_type>(reader);
  const sequence which{reader.number("sequence")};
  const position where{reader.number("position")};
  reader.finish("position");
  return Generator{key, which, where};
}

}  // namespace gridrand
