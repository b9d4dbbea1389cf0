// An engine, a law and its parameters behind one untyped face, so that a test is compiled once.
#pragma once

#include <catalogue/catalogue.hpp>
#include <functional>
#include <gridrand/fill.hpp>

#include "common.hpp"

namespace test {

using gr::catalogue::any_place;

/// A listed law by name. A categorical one has the parameters of known_answers/host.hpp.
struct recipe {
  std::string law;
  std::string type;
  gr::known::parameter_list parameters{};
  std::string engine = gr::philox::name;

  [[nodiscard]] std::string name() const;
  /// Null, or which parameter is wrong.
  [[nodiscard]] const char* fault() const;
  /// The bits of the value of each input that `words` holds in turn, in scalar code. `retried`
  /// receives the indices of those that read their retry stream.
  [[nodiscard]] std::vector<u64> scripted(const std::vector<u32>& words,
                                          std::vector<u32>* retried = nullptr) const;
  /// The bytes of a loop of draws.
  [[nodiscard]] std::vector<u8> draws(const address& start, std::size_t count) const;
  /// A value from its bits.
  [[nodiscard]] double number(u64 bits) const;
  /// The values of a CPU fill.
  [[nodiscard]] std::vector<double> numbers(const address& start, std::size_t count) const;
};

struct subject {
  std::string name;
  u64 words;
  std::size_t bytes;
  /// The bytes of a loop of draws.
  std::function<std::vector<u8>(const address& start, std::size_t count)> draws;
  /// Fills, waits, then checks the generator's next word and returns its position.
  std::function<u64(const any_place& place, const address& start, void* out, std::size_t pitch,
                    const gr::slice& part)>
      fill;
};

subject subject_of(const recipe& what);

/// Those of the known answers: every engine, law and type, and each method's branches.
const std::vector<recipe>& known_recipes();

/// known_recipes(), and distributions of a user's own.
const std::vector<subject>& subjects();

/// For long fills: on each engine, one subject for each path through a back end.
const std::vector<subject>& few_subjects();

std::vector<subject> own_subjects();

/// Checks that `rng` goes on as a new generator there would, and returns its position.
u64 checked_position(gr::catalogue::any_generator rng, const address& start);

inline gr::slice whole(u64 count) {
  return {{0, 1, 1}, {0, count, count}};
}

}  // namespace test
