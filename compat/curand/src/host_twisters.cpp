// The twisters on the host: a whole round is made at once, and calls take from it.
#include <algorithm>
#include <vector>

#include "mt19937_jumps.hpp"
#include "twisters.hpp"
#include "vectorised.hpp"

namespace gridrand::compat {
namespace {

class word_round {
 public:
  void empty(std::size_t size) {
    words_.resize(size);
    given_ = size;
  }

  /// `make` writes the next round.
  template <class Value, class Make, class Map>
  void take(Value* out, u64 count, const Make& make, const Map& map) {
    while (count > 0) {
      if (given_ == words_.size()) {
        run_vectorised([&] { make(words_.data()); });
        given_ = 0;
      }
      const std::size_t some = std::min<u64>(count, words_.size() - given_);
      run_vectorised([=, words = &words_[given_]] {
        for (std::size_t i = 0; i < some; ++i) out[i] = map(words[i]);
      });
      given_ += some;
      out += some;
      count -= some;
    }
  }

 private:
  std::vector<u32> words_;
  std::size_t given_ = 0;
};

class host_mtgp32 : mtgp32_order {
 public:
  void start(const stream_settings& settings) {
    rings_.resize(lanes(settings));
    for (u32 lane = 0; lane < rings_.size(); ++lane) {
      gridrand_seed_mtgp32(rings_[lane].items, sets, lane, settings.seed);
    }
    place_ = 0;
    round_.empty(rings_.size() * mtgp32_order::run);
  }

  template <class Item>
  void run(const stream_settings& /*settings*/, const Item item, value_of<Item>* out, u64 count) {
    round_.take(
        out, count, [&](u32* words) { make_round(words); },
        [=](u32 word) { return item.from_point(word); });
  }

 private:
  void make_round(u32* __restrict words) {
    const u32 first = place_;
    for (u32 lane = 0; lane < rings_.size(); ++lane) {
      const mtgp32 engine = engine_of(sets[lane]);
      u32* const ring = rings_[lane].items;
      for (u32 i = first; i < first + mtgp32_order::run; ++i) {
        engine.step(ring, i);
        *words++ = engine.output(ring, i, sets[lane].tmp_tbl);
      }
    }
    place_ = (first + mtgp32_order::run) % mtgp32::ring_words;
  }

  std::vector<array<u32, mtgp32::ring_words>> rings_;
  u32 place_ = 0;
  word_round round_;
};

class host_mt19937 {
 public:
  void start(const stream_settings& settings) {
    states_.resize(order::lanes);
    mt19937::seed(states_[0].items, low_word(settings.seed));
    run_vectorised([&] {
      for (u32 lane = 1; lane < order::lanes; ++lane) states_[lane] = jumped(states_[lane - 1]);
    });
    round_.empty(order::round_words);
  }

  template <class Item>
  void run(const stream_settings& /*settings*/, const Item item, value_of<Item>* out, u64 count) {
    round_.take(
        out, count, [&](u32* words) { make_round(words); },
        [=](u32 word) { return mt19937_value(item, mt19937::output(word)); });
  }

 private:
  using order = mt19937_order;
  static constexpr u32 degree = mt19937::degree;
  using state = array<u32, degree>;

  /// Writes the 624 words that follow those at `words`.
  static void extend(u32* words) {
    for (u32 i = 0; i < degree; ++i) {
      words[i + degree] = mt19937::after(words[i], words[i + 1], words[i + mt19937::middle]);
    }
  }

  /// The sum of the states at each power that the polynomial has.
  static state jumped(const state& from) {
    u32 words[2 * degree];
    std::copy_n(from.items, degree, words + degree);
    alignas(64) state sum{};
    for (u32 first = 0; first < 32 * degree; first += degree) {
      std::copy_n(words + degree, degree, words);
      extend(words);
      for (u32 power = 0; power < degree; ++power) {
        const u32 bit = first + power;
        if ((detail::mt19937_jumps[0][bit / 32] >> bit % 32 & 1) == 0) continue;
        const u32* const term = words + power;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < degree; ++i) sum.items[i] ^= term[i];
      }
    }
    return sum;
  }

  void make_round(u32* __restrict round) {
    static constexpr state places = [] {
      state made{};
      for (u32 i = 0; i < degree; ++i) made.items[i] = order::word_in_slot(i);
      return made;
    }();
    constexpr u32 together = 8;  // lanes, so that each row gets whole cache lines
    for (u32 first = 0; first < order::lanes; first += together) {
      for (u32 lane = first; lane < first + together; ++lane) {
        u32 words[2 * degree];
        std::copy_n(states_[lane].items, degree, words);
        extend(words);
        std::copy_n(words + degree, degree, states_[lane].items);
      }
      for (u32 row = 0; row < order::rows; ++row) {
        u32* out = round + row * order::row_words + first * order::run;
        for (u32 lane = first; lane < first + together; ++lane) {
          for (u32 i = 0; i < order::run; ++i) *out++ = states_[lane][places[row * order::run + i]];
        }
      }
    }
  }

  std::vector<state> states_;
  word_round round_;
};

}  // namespace

std::unique_ptr<stream> make_host_mtgp32() {
  return std::make_unique<twister_stream<host_mtgp32>>();
}

std::unique_ptr<stream> make_host_mt19937() {
  return std::make_unique<twister_stream<host_mt19937>>();
}

}  // namespace gridrand::compat
