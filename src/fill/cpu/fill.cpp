// Cuts a CPU fill into tasks, and takes each through a word buffer that stays in a cache.
#include <algorithm>
#include <cstddef>

#include "float_mode.hpp"
#include "isa_loops.hpp"
#include "parallel.hpp"
#include "retry_rounds.hpp"
#include "word_stream.hpp"

namespace gridrand::detail {
namespace {

// Values that a rejected one may wait behind, so that its place is still in a cache.
constexpr u64 longest_wait = u64{1} << 14;
// Rejected values wait for this much company, so that even their last retries fill whole vectors.
constexpr std::size_t retried_together = 4 * scattered_batch;
// Fewer values are ready sooner in scalar code.
constexpr std::size_t fewest_in_vectors = 3;
// Starting a thread takes about as long as making a quarter of this many words.
constexpr u64 words_per_thread = u64{1} << 18;
// Several tasks a thread even out a slow start or a busy core.
constexpr u64 tasks_per_thread = 16;

class cpu_filler {
 public:
  cpu_filler(const isa_loops& loops, const cpu_source& source, const cpu_job& job)
      : loops_{loops},
        source_{source},
        job_{job},
        scalar_{job.listed_as < 0 ? scalar_sampler{job.user_map, false}
                                  : scalar_samplers[job.listed_as]},
        vector_{job.listed_as < 0 ? nullptr : loops.maps[job.listed_as]},
        resolver_{job.listed_as < 0 ? nullptr : loops.resolvers[job.listed_as]} {}

  /// Writes `count` of the region's values from `first` on, counted row by row.
  void write(u64 first, u64 count) const {
    const default_float_mode mode;
    const region& area = job_.area;
    u64 row = first / area.columns;
    u64 column = first % area.columns;
    word_stream stream{loops_, source_};
    // 7 KiB, or 69 KiB for runs in the widest vectors: only that engine needs so deep a stack.
    const std::size_t buffer_bytes = word_buffer::size_for(loops_.of(source_)) * sizeof(u32);
    auto* memory = static_cast<u32*>(__builtin_alloca_with_align(buffer_bytes, 512));
    for (; count > 0; ++row, column = 0) {
      const u64 length = std::min(count, area.columns - column);
      const value_range values{
          static_cast<u8*>(job_.out) + (row * area.pitch + column) * job_.value.bytes,
          source_.position + area.word_at(row, column, job_.value.words), job_.value};
      stream.move_to(values.position);
      if (job_.listed_as == all_samplers::find<bits<u32>>()) {
        stream.write(reinterpret_cast<u32*>(values.out), length);
      } else {
        word_buffer words{stream, memory, loops_.of(source_).stretch_words,
                          length * job_.value.words};
        write_values(words, values, row * area.columns + column, length);
      }
      count -= length;
    }
  }

 private:
  void write_values(word_buffer& words, const value_range& values, u64 element, u64 count) const {
    const value_shape value = values.value;
    const u64 most = map_words_at_once / value.words;
    u32 waiting[map_words_at_once + retried_together];
    std::size_t waiting_count = 0;
    u64 settled = 0;
    for (u64 done = 0; done < count;) {
      const u64 length = std::min<u64>(most, words.ready(value.words));
      const value_range next = values.from(done);
      const word_batch batch{
          words.take(length * value.words), next.out, length, value.bytes, element + done,
          {&source_, next.position}};
      u32* rejected = waiting + waiting_count;
      const std::size_t rejections = map(batch, rejected);
      for (std::size_t i = 0; i < rejections; ++i) rejected[i] += low_word(done - settled);
      waiting_count += rejections;
      done += length;
      if (waiting_count >= retried_together || done - settled >= longest_wait || done == count) {
        retry_rounds{loops_, source_, vector_, job_.laws}.settle(values.from(settled), waiting,
                                                                 waiting_count);
        waiting_count = 0;
        settled = done;
      }
    }
  }

  /// Returns how many values still need attempts, and lists them.
  std::size_t map(const word_batch& batch, u32* rejected) const {
    if (batch.count < fewest_in_vectors || (vector_ == nullptr && resolver_ == nullptr)) {
      scalar_.map(job_.laws, batch);
      return 0;
    }
    const std::size_t rejections = vector_ == nullptr ? batch.count
                                                      : vector_(job_.laws, batch.words, batch.out,
                                                                batch.count, batch.bytes, rejected);
    if (scalar_.repeats_attempts) return rejections;
    if (rejections == batch.count && resolver_ != nullptr) {
      resolver_(job_.laws, batch, loops_.retries_of(source_));
      return 0;
    }
    for (std::size_t i = 0; i < rejections; ++i) {
      const u64 index = rejected[i];
      const u64 word = index * job_.value.words;
      scalar_.map(job_.laws, {batch.words + word, static_cast<u8*>(batch.out) + index * batch.bytes,
                              1, batch.bytes, batch.element + index, batch.retries.after(word)});
    }
    return 0;
  }

  const isa_loops& loops_;
  const cpu_source& source_;
  const cpu_job& job_;
  scalar_sampler scalar_;
  vector_map vector_;
  vector_resolver resolver_;
};

}  // namespace

void run_on_cpu(on_cpu place, const cpu_source& source, const cpu_job& job) {
  const isa_loops& loops = loops_for(place.isa);
  const cpu_filler filler{loops, source, job};
  if (job.area.empty()) return;
  const u64 count = job.area.rows * job.area.columns;
  const unsigned threads = threads_for(place, count * job.value.words / words_per_thread);
  if (threads == 1) {
    filler.write(0, count);
    return;
  }
  const u64 stretch = loops.of(source).stretch_words / job.value.words;
  const u64 task_values = divide_up(count, threads * tasks_per_thread * stretch) * stretch;
  run_tasks(threads, divide_up(count, task_values), [&](u64 task) {
    filler.write(task * task_values, std::min(task_values, count - task * task_values));
  });
}

}  // namespace gridrand::detail
