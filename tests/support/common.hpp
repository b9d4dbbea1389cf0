#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <gridrand/gridrand.hpp>
#include <known_answers/answer.hpp>
#include <random>
#include <string>
#include <vector>

namespace gr = gridrand;

namespace gridrand::known {
inline std::ostream& operator<<(std::ostream& out, const address& at) {
  return out << "key " << at.key << ", sequence " << at.sequence << ", position " << at.position;
}
}  // namespace gridrand::known

namespace test {

constexpr const char* frozen =
    "released values may never change, and stored texts must open: undo the change";

using gr::i32;
using gr::i64;
using gr::u32;
using gr::u64;
using gr::u8;

inline constexpr u64 top = ~u64{0};

using gr::known::address;
using gr::known::generator_at;

/// Seeded inputs for property tests. The standard fixes this engine's output.
class chance {
 public:
  u64 any() { return engine_(); }
  u64 below(u64 limit) { return engine_() % limit; }

  /// Of any magnitude, and often just below a power of two, where carries happen.
  u64 awkward() {
    const u64 bits = below(64);
    return below(2) == 0 ? any() >> bits : (top >> bits) - below(3000) % (top >> bits);
  }

  /// An address with at least `words` words after it.
  address address_with_room(u64 words) {
    return {awkward(), awkward(), std::min(awkward(), top - words)};
  }

 private:
  std::mt19937_64 engine_{20261225};
};

template <class Generator>
std::vector<u32> next_words(Generator rng, std::size_t count) {
  std::vector<u32> words(count);
  for (u32& word : words) word = rng();
  return words;
}

template <class Generator, class Distribution>
auto draws(Generator& rng, const Distribution& law, std::size_t count) {
  std::vector<typename Distribution::result_type> values;
  values.reserve(count);
  while (values.size() < count) values.push_back(rng.draw(law));
  return values;
}

/// The message of the Error that `action` throws, or "nothing thrown".
template <class Error, class Action>
std::string message_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing thrown";
}

inline testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

using engines = gr::detail::all_engines::apply<testing::Types>;

/// The listed engines that are reached in one of these ways.
template <gr::detail::access... Ways>
struct reached {
  template <class Engine>
  using kept = std::conditional_t<((Engine::reached == Ways) || ...), gr::detail::type_list<Engine>,
                                  gr::detail::type_list<>>;
  template <class... Engines>
  using of = typename gr::detail::joined<kept<Engines>...>::template apply<testing::Types>;
  using engines = gr::detail::all_engines::apply<of>;
};

inline std::vector<std::string> engine_names() {
  std::vector<std::string> names;
  gr::detail::all_engines::for_each(
      [&](auto tag) { names.emplace_back(decltype(tag)::type::name); });
  return names;
}

using reals = testing::Types<float, double>;

/// Gives typed tests an empty fixture.
template <class>
class typed : public testing::Test {};

}  // namespace test
