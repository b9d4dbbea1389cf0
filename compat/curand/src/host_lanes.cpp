// Lanes on the host. Neighbouring lanes are independent, so a row of them fills vectors.
#include <algorithm>
#include <vector>

#include "lanes.hpp"
#include "vectorised.hpp"

namespace gridrand::compat {
namespace {

template <class State, class Item, class Value>
GRIDRAND_FN void run_row(u32* __restrict memory, u64 key, std::size_t first, std::size_t count,
                         const Item item, Value* __restrict out) {
  constexpr int width = item_shape<State, Item>::width;
  const lane_store<State> store{memory};
  for (std::size_t i = 0; i < count; ++i) {
    State s = store.load(key, first + i);
    const auto values = item.from_lane(s);
    store.save(first + i, s);
    GRIDRAND_UNROLL
    for (int j = 0; j < width; ++j) out[i * width + j] = values[j];
  }
}

template <int Count>
struct raw_words {
  template <class State>
  GRIDRAND_FN array<u32, Count> from_lane(State& s) const {
    array<u32, Count> made;
    GRIDRAND_UNROLL
    for (u32& word : made.items) word = next_word(s);
    return made;
  }
};

/// Stands for a state whose words are already made.
struct made_words {
  const u32* next;

  friend u32 next_word(made_words& s) { return *s.next++; }
};

/// The C library's functions keep a loop of normals from vectors, so XORWOW's words go first.
template <class Item, class Real>
void run_row_in_two_passes(u32* memory, std::size_t first, std::size_t count, const Item item,
                           Real* out) {
  constexpr int pair_words = sizeof(Real) / 2;
  constexpr std::size_t most = 256;
  u32 words[most * pair_words];
  for (std::size_t done = 0; done < count; done += most) {
    const std::size_t pairs = std::min(count - done, most);
    run_vectorised([&] {
      run_row<xorwow_state>(memory, 0, first + done, pairs, raw_words<pair_words>{}, words);
    });
    for (made_words source{words}; source.next != words + pairs * pair_words;) {
      for (const Real value : item.from_lane(source).items) *out++ = value;
    }
  }
}

template <class State>
class host_side {
 public:
  void start(const lane_origin& origin, CUstream_st* /*queue*/) {
    State s{};
    for (u32 lane = 0; lane < origin.lanes; ++lane) {
      // From its neighbour, a lane is one short jump away.
      if (lane == 0 || lane == origin.cursor || origin.seeds_each_lane) {
        s = origin.of<State>(lane);
      } else {
        skip(s, 1, 0);
      }
      store().save(lane, s);
    }
  }

  template <class Item>
  void run(const lane_job& job, const Item& item, CUstream_st* /*queue*/) {
    using shape = item_shape<State, Item>;
    const u64 whole_end = (job.skipped + job.count) / shape::width;
    for (u64 k = 0; k < job.items;) {
      const std::size_t lane = (job.cursor + k) % job.lanes;
      if (k >= whole_end || (k == 0 && job.skipped != 0)) {
        State s = store().load(job.seed, lane);
        job.store_within(k, item.from_lane(s));
        if (++k <= whole_end || !job.last_stays) store().save(lane, s);
        continue;
      }
      const std::size_t count = std::min<u64>(whole_end - k, job.lanes - lane);
      auto* out = static_cast<typename shape::value*>(job.out) + (k * shape::width - job.skipped);
      const auto row = [&] { run_row<State>(memory_.data(), job.seed, lane, count, item, out); };
      if constexpr (Item::cost == 1) {
        run_vectorised(row);
      } else if constexpr (detail::is_same<State, xorwow_state>) {
        run_row_in_two_passes(memory_.data(), lane, count, item, out);
      } else {
        row();  // it calls the C library
      }
      k += count;
    }
  }

 private:
  lane_store<State> store() { return {memory_.data()}; }

  std::vector<u32> memory_ = std::vector<u32>(lane_store<State>::size);
};

}  // namespace

std::unique_ptr<stream> make_host_lanes(engine kind) {
  return make_lanes<host_side>(kind);
}

}  // namespace gridrand::compat
