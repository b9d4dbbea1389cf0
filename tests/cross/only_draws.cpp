// Every listed distribution on every engine, with no header of the standard library.
#include "../portability/traps.hpp"

gridrand::array<gridrand::u64, 2> digests(const gridrand::known::question& asked) {
  return gridrand::known::digests_of_draws(asked);
}
