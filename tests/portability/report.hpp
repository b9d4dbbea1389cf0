// The verdict of a portability program, whichever way it computes.
#pragma once

#include <cstdio>
#include <iterator>
#include <known_answers/host.hpp>
#include <known_answers/table.hpp>

#include "../support/any_draws.hpp"

namespace gridrand::known {

/// The exit status of a program that was built but found no GPU to run on.
inline constexpr int no_gpu = 77;

/// digests(question) is digests_of_draws, and traps(1) is sprung_traps_of_both_types.
template <class Digests, class Traps>
int report(const Digests& digests, const Traps& traps) {
  std::size_t right = 0;
  for (const answer& known : answers) {
    const weight_table table = table_of(known.law, known.parameters);
    const array<u64, 2> got =
        digests(question{engine_index(known.engine), law_index(known.law, known.type), known.start,
                         known.parameters, table});
    if (got[0] == known.digest && got[1] == known.tail_digest) {
      ++right;
    } else {
      std::printf("wrong: %s\n", describe(known).c_str());
    }
  }
  const volatile int one = 1;
  const array<u64, 2> each = traps(int{one});
  const auto sprung = static_cast<u32>(each[0] | each[1] << 8);
  std::printf("%zu of %zu known answers; traps sprung: %#x\n", right, std::size(answers), sprung);
  return right == std::size(answers) && sprung == 0 ? 0 : 1;
}

}  // namespace gridrand::known
