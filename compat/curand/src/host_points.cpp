#include <utility>

#include "points.hpp"
#include "vectorised.hpp"

namespace gridrand::compat {
namespace {

// The points of each aligned run of 64 differ from its first in the same ways, so they fill
// vectors.
template <class Word, class Item, class Value>
GRIDRAND_FN void run_dimension(const Word* directions, Word origin, Word index, u64 count,
                               const Item item, Value* __restrict out) {
  constexpr int run = 64;
  Word point = origin ^ sobol_offset(directions, index);
  const auto singly = [&](u64 points) {
    for (; points > 0; --points, --count) {
      *out++ = item.from_point(point);
      point ^= directions[sobol_turn(index++)];
    }
  };
  singly(detail::lesser<u64>(count, (0 - index) % run));
  if (count >= run) {
    Word offsets[run] = {};
    for (Word i = 1; i < run; ++i) offsets[i] = offsets[i - 1] ^ directions[sobol_turn(i - 1)];
    for (; count >= run; count -= run, out += run) {
      for (int i = 0; i < run; ++i) out[i] = item.from_point(point ^ offsets[i]);
      index += run;
      point ^= offsets[run - 1] ^ directions[sobol_turn(index - 1)];
    }
  }
  singly(count);
}

template <class Word>
class host_table {
 public:
  explicit host_table(direction_table<Word> table) : table_{std::move(table)} {}

  template <class Item>
  void run(const point_job<Word>& job, const Item& item, CUstream_st* /*queue*/) const {
    auto* out = static_cast<decltype(item.from_point(Word{}))*>(job.out);
    run_vectorised([&] {
      for (u32 d = 0; d < job.dimensions; ++d) {
        run_dimension(&table_.vectors[d * direction_table<Word>::bits], table_.origins[d],
                      job.first, job.points, item, out + d * job.points);
      }
    });
  }

 private:
  direction_table<Word> table_;
};

}  // namespace

std::unique_ptr<stream> make_host_sobol(engine kind) {
  return make_points<host_table>(kind);
}

}  // namespace gridrand::compat
