// Row laws on the CPU. Rows that share their parameters go a tile at a time and column by column,
// so that a vector holds one part of many rows. Other rows go one by one.
#include <algorithm>
#include <cstring>
#include <numeric>
#include <optional>
#include <vector>

#include "float_mode.hpp"
#include "parallel.hpp"
#include "word_stream.hpp"

namespace gridrand::detail {
namespace {

constexpr u64 row_words_per_thread = u64{1} << 17;
constexpr u64 row_tasks_per_thread = 8;
constexpr u64 fewest_tile_rows = 4;
constexpr int most_tile_columns = 1 << 13;

/// Draws from words that the instruction set's loops make ahead.
class buffered_draws {
 public:
  buffered_draws(const cpu_source& source, word_stream& stream, u64 position, u64 total)
      : retries_{&source, position}, stream_{stream}, unmade_{total} {}

  template <class Law>
  typename Law::result_type draw(const Law& law) {
    constexpr int count = words_per_value<Law>;
    static_assert(size % count == 0);
    if (next_ == size) {
      const u64 length = std::min(unmade_, size);
      stream_.write(words_, length);
      unmade_ -= length;
      next_ = 0;
    }
    const auto value = evaluate(law, input_at<Law>(words_ + next_), retries_);
    next_ += count;
    retries_ = retries_.after(count);
    return value;
  }

 private:
  static constexpr u64 size = map_words_at_once;

  compiled_retry_stream retries_;
  word_stream& stream_;
  u64 unmade_;
  u64 next_ = size;
  u32 words_[size];
};

/// A multinomial's next count. The rarer side of n trials is empty with a chance of at least
/// 1 - n p, and for such words it spares the binomial's set-up.
struct next_count {
  using input_type = binomial_sampler::input_type;
  using result_type = u64;
  static constexpr bool resolves = true;

  const multinomial_parts& parts;
  u64 left;

  template <class Retries>
  [[nodiscard]] u64 resolve(const input_type& input, const Retries& retries) const {
    const double mean = lane::mul(lane::signed_to_real(left), parts.rarer());
    if (lane::mul(mean, 0x1.0001p32) <= high_word(~input[0])) return parts.is_common() ? left : 0;
    return evaluate(parts.law(left), input, retries);
  }
};

u64 draw_part(buffered_draws& rng, const multinomial_parts& parts, u64 left) {
  return rng.draw(next_count{parts, left});
}

/// Room for one tile, and the way through it.
template <class Sampler>
class row_tile {
  using part = typename Sampler::part_type;
  using value = typename part::result_type;
  static constexpr u64 part_words = words_per_value<part>;
  static constexpr u64 multiple = tile_row_multiple<value>;

 public:
  /// Counts need many rows, so that many have the same total left. Reals should stay in a cache.
  static u64 most_rows(u64 columns) {
    constexpr u64 words = deals_counts<Sampler> ? 1 << 18 : 1 << 13;
    return std::clamp<u64>(words / (columns * part_words) / multiple, 1, 4096 / multiple) *
           multiple;
  }

  row_tile(const row_loops& loops, const Sampler& law, u64 rows)
      : loops_{loops},
        law_{law},
        columns_{static_cast<u64>(law.columns())},
        words_(rows * (columns_ + 1) * part_words),
        lines_(divide_up(rows, multiple) * (deals_counts<Sampler> ? 1 : columns_)),
        order_(rows),
        rejected_(rows),
        left_(deals_counts<Sampler> ? rows : 0) {}

  void write(word_stream& stream, compiled_retry_stream retries, void* out, int bytes, u64 rows) {
    stream.write(words_.data(), rows * columns_ * part_words);
    std::iota(order_.begin(), order_.end(), 0);
    auto parts = law_.parts(true);
    auto* const values = reinterpret_cast<value*>(lines_.data());
    if constexpr (deals_counts<Sampler>) {
      std::fill(left_.begin(), left_.end(), law_.total());
      for (u64 column = 0; column < columns_; ++column) {
        parts.next();
        for (u64 first = 0, end = 0; first < rows; first = end) {
          const u64 left = left_[order_[first]];
          while (end < rows && left_[order_[end]] == left) ++end;
          draw_column(parts.law(left), retries, column, {first, end - first, rows}, values + first);
        }
        for (u64 i = 0; i < rows; ++i) {
          store_result<part>(out, order_[i] * columns_ + column, bytes, values[i]);
          left_[order_[i]] -= values[i];
        }
        sort_by_left(rows);
      }
    } else {
      const u64 height = divide_up(rows, multiple) * multiple;
      for (u64 column = 0; column < columns_; ++column) {
        parts.next();
        value* const own = values + column * height;
        draw_column(parts.law(0), retries, column, {0, rows, rows}, own);
        std::fill(own + rows, own + height, value{1});
      }
      loops_.finish(&law_, values, height);
      for (u64 row = 0; row < rows; ++row) {
        value* const own = static_cast<value*>(out) + row * columns_;
        for (u64 column = 0; column < columns_; ++column)
          own[column] = values[column * height + row];
      }
    }
  }

 private:
  struct alignas(64) line {
    value items[multiple];
  };

  /// For the rows at `places` in order_.
  void draw_column(const part& law, compiled_retry_stream retries, u64 column, axis places,
                   value* out) {
    const auto word_of = [&](u64 i) {
      return (order_[places.first + i] * columns_ + column) * part_words;
    };
    std::size_t undone = places.count;
    if (places.count >= fewest_tile_rows) {
      u32* const gathered = words_.data() + places.total * columns_ * part_words;
      for (u64 i = 0; i < places.count; ++i) {
        std::memcpy(gathered + i * part_words, &words_[word_of(i)], part_words * sizeof(u32));
      }
      const same_law<part> each{law};
      undone = loops_.map(&each, gathered, out, places.count, sizeof *out, rejected_.data());
    } else {
      std::iota(rejected_.data(), rejected_.data() + undone, 0);
    }
    for (std::size_t i = 0; i < undone; ++i) {
      const u64 word = word_of(rejected_[i]);
      out[rejected_[i]] = evaluate(law, input_at<part>(&words_[word]), retries.after(word));
    }
  }

  /// Brings equal totals together, as far as their low bits tell them apart. A counting sort.
  void sort_by_left(u64 rows) {
    const u64 mask = floor_power_of_two(rows) * 2 - 1;
    starts_.assign(mask + 2, 0);
    for (u64 row = 0; row < rows; ++row) ++starts_[(left_[row] & mask) + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (u32 row = 0; row < rows; ++row) order_[starts_[left_[row] & mask]++] = row;
  }

  const row_loops& loops_;
  const Sampler& law_;
  u64 columns_;
  std::vector<u32> words_;  // the tile's, and then those of one column
  std::vector<line> lines_;
  std::vector<u32> order_;
  std::vector<u32> rejected_;
  std::vector<u64> left_;  // of each row's total
  std::vector<u32> starts_;
};

template <class Sampler>
class row_filler {
  static constexpr u64 part_words = words_per_value<typename Sampler::part_type>;

 public:
  row_filler(const isa_loops& loops, const cpu_source& source, const row_job& job)
      : loops_{loops},
        source_{source},
        job_{job},
        law_{*static_cast<const Sampler*>(job.sampler)} {}

  void run(on_cpu place) const {
    const u64 rows = job_.area.rows * job_.area.columns / law_.columns();
    if (const char* fault = first_row_fault(law_, rows).message) throw_bad_parameter(fault);
    const unsigned threads =
        threads_for(place, rows * law_.columns() * part_words / row_words_per_thread);
    if (threads == 1) return write(0, rows);
    const u64 task_rows = divide_up(rows, threads * row_tasks_per_thread);
    run_tasks(threads, divide_up(rows, task_rows), [&](u64 task) {
      write(task * task_rows, std::min(task_rows, rows - task * task_rows));
    });
  }

 private:
  void write(u64 first, u64 count) const {
    const default_float_mode mode;
    const auto columns = static_cast<u64>(law_.columns());
    const u64 run_rows = job_.area.columns / columns;
    const u64 tile_rows = std::min({row_tile<Sampler>::most_rows(columns), count, run_rows});
    const row_loops& vector = loops_.rows[job_.index];
    std::optional<row_tile<Sampler>> tile;
    if (vector.map != nullptr && !varies_by_row(law_) && tile_rows >= fewest_tile_rows &&
        columns <= most_tile_columns) {
      tile.emplace(vector, law_, tile_rows);
    }
    word_stream stream{loops_, source_};
    for (u64 row = first; row < first + count;) {
      const u64 place = row % run_rows;
      const u64 length =
          std::min({first + count - row, run_rows - place, tile ? tile_rows : count});
      const u64 position =
          source_.position + job_.area.word_at(row / run_rows, place * columns, part_words);
      stream.move_to(position);
      if (tile) {
        void* const out = static_cast<u8*>(job_.out) + row * columns * job_.bytes;
        tile->write(stream, {&source_, position}, out, job_.bytes, length);
      } else {
        buffered_draws rng{source_, stream, position, length * columns * part_words};
        for (u64 i = row; i < row + length; ++i) {
          draw_row(rng, law_.for_row(i), row_in<Sampler>(job_.out, job_.bytes, i, law_.columns()),
                   true);
        }
      }
      row += length;
    }
  }

  const isa_loops& loops_;
  const cpu_source& source_;
  const row_job& job_;
  const Sampler& law_;
};

}  // namespace

void run_rows(on_cpu place, const cpu_source& source, const row_job& job) {
  const isa_loops& loops = loops_for(place.isa);
  if (job.area.empty()) return;
  all_row_samplers::with_type_at(job.index, [&](auto tag) {
    row_filler<typename decltype(tag)::type>{loops, source, job}.run(place);
  });
}

}  // namespace gridrand::detail
