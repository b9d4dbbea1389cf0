#include <algorithm>

#include <gridrand/fill/kernels/start.cuh>

#include "points.hpp"

namespace gridrand::compat {
namespace {

constexpr int gap_bits = 8;
constexpr unsigned gap = 1 << gap_bits;  // the threads of a block

/// A thread takes `steps` points of one dimension, a gap apart. That changes two bits of the code.
template <class Word, class Item>
__global__ void __launch_bounds__(gap)
    run_points(const point_job<Word> job, const Item item, const Word* vectors, const Word* origins,
               u32 steps, u32 blocks_per_dimension) {
  const u32 dimension = blockIdx.x / blocks_per_dimension;
  const u64 first = u64{blockIdx.x % blocks_per_dimension} * steps * gap + threadIdx.x;
  if (first >= job.points) return;
  steps = low_word(detail::lesser<u64>(steps, (job.points - first - 1) / gap + 1));
  const Word* directions = vectors + dimension * direction_table<Word>::bits;
  auto* out =
      static_cast<decltype(item.from_point(Word{}))*>(job.out) + dimension * job.points + first;

  const Word start = job.first + static_cast<Word>(first);
  Word point = origins[dimension] ^ sobol_offset(directions, start);
  const Word each_step = directions[gap_bits - 1];
  // At most one of a thread's steps carries past bit 30, so the loop needs only a 32-bit index.
  // There a turn of 31 means 31 or more.
  const u32 far_turn = sobol_turn<Word>(start | INT32_MAX);
  u32 index = low_word(start);
  for (u32 step = 0; step < steps; ++step, index += gap, out += gap) {
    *out = item.from_point(point);
    const u32 turn = sobol_turn(index | (gap - 1));
    point ^= each_step ^ __ldg(directions + (turn == 31 ? far_turn : turn));
  }
}

template <class Word>
class device_table {
 public:
  explicit device_table(const direction_table<Word>& table)
      : vectors_{copy_of(table.vectors)}, origins_{copy_of(table.origins)} {}

  template <class Item>
  void run(const point_job<Word>& job, const Item& item, CUstream_st* queue) const {
    const u64 rounds = detail::divide_up(job.points, gap);
    const u64 steps =
        std::clamp<u64>(rounds * job.dimensions / 1024, 1, std::min<u64>(rounds, 128));
    const u64 blocks = detail::divide_up(rounds, steps);
    detail::start(run_points<Word, Item>, on_cuda{queue}, blocks * job.dimensions, gap, job, item,
                  static_cast<const Word*>(vectors_.get()),
                  static_cast<const Word*>(origins_.get()), low_word(steps), low_word(blocks));
  }

 private:
  static detail::device_memory copy_of(const std::vector<Word>& words) {
    return detail::device_copy(words.data(), words.size() * sizeof(Word));
  }

  detail::device_memory vectors_;
  detail::device_memory origins_;
};

}  // namespace

std::unique_ptr<stream> make_device_sobol(engine kind) {
  return make_points<device_table>(kind);
}

}  // namespace gridrand::compat
