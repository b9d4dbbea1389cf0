// Every engine with every distribution, behind one untyped face, so that a test of fills is
// compiled once.
#pragma once

#include <gridrand/fill.hpp>
#include <variant>

#include "common.hpp"

namespace test {

using any_place = std::variant<gr::on_cpu, gr::on_cuda>;

struct subject {
  std::string name;
  u64 words;
  std::size_t bytes;
  /// The bytes of a loop of draws.
  std::vector<u8> (*draws)(const address& start, std::size_t count);
  /// Fills, then checks the generator's next word and returns its position.
  u64 (*fill)(const any_place& place, const address& start, void* out, std::size_t pitch,
              const gr::slice& part);
};

const std::vector<subject>& subjects();

inline gr::slice whole(u64 count) {
  return {{0, 1, 1}, {0, count, count}};
}

}  // namespace test
