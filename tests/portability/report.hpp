// The verdict of a portability program, whichever way it computes.
#pragma once

#include <cstdio>
#include <iterator>
#include <known_answers/visit.hpp>

namespace gridrand::known {

/// The exit status of a program that was built but found no GPU to run on.
inline constexpr int no_gpu = 77;

/// digests(engine tag, distribution tag, answer) gives both digests; traps(one) gives sprung_traps.
template <class Digests, class Traps>
int report(const Digests& digests, const Traps& traps) {
  std::size_t right = 0;
  for (const answer& known : answers) {
    visit(known, [&](auto engine, auto law) {
      const array<u64, 2> got = digests(engine, law, known);
      if (got[0] == known.digest && got[1] == known.tail_digest) {
        ++right;
      } else {
        std::printf("wrong: %s\n", describe(known).c_str());
      }
    });
  }
  const volatile int one = 1;
  const auto sprung =
      static_cast<u32>(traps(static_cast<float>(one)) | traps(static_cast<double>(one)) << 8);
  std::printf("%zu of %zu known answers; traps sprung: %#x\n", right, std::size(answers), sprung);
  return right == std::size(answers) && sprung == 0 ? 0 : 1;
}

}  // namespace gridrand::known
