// Cuts a CPU fill into tasks, and runs each through a word buffer that stays in the L1 cache.
#include <algorithm>
#include <cstddef>

#include <gridrand/engines/all.hpp>

#include "backend.hpp"
#include "float_mode.hpp"
#include "parallel.hpp"
#include "retry_rounds.hpp"
#include "word_stream.hpp"

namespace gridrand::detail {
namespace {

// A multiple of every back end's batch of blocks and of values.
constexpr u64 buffer_words = 1536;
// Values that a rejected one may wait behind, so that its place is still in a cache.
constexpr u64 longest_wait = u64{1} << 14;
// Starting a thread takes about as long as making a quarter of this many words.
constexpr u64 words_per_thread = u64{1} << 18;
// Several tasks a thread even out a slow start or a busy core.
constexpr u64 tasks_per_thread = 16;

template <class Engine>
class cpu_filler {
 public:
  cpu_filler(const cpu_backend& backend, const generator<Engine>& rng, const cpu_job& job)
      : backend_{backend},
        rng_{rng},
        job_{job},
        sequence_{any_sequence::of<Engine>(rng.key(), rng.sequence())},
        scalar_{job.listed_as < 0 ? scalar_sampler{job.user_map, false}
                                  : scalar_samplers[job.listed_as]},
        vector_{job.listed_as < 0 ? nullptr : backend.maps[job.listed_as]} {}

  /// Writes `count` of the region's values from `first` on, counted row by row.
  void write(u64 first, u64 count) const {
    const default_float_mode mode;
    const region& area = job_.area;
    u64 row = first / area.columns;
    u64 column = first % area.columns;
    generator<Engine> rng = rng_;
    for (; count > 0; ++row, column = 0) {
      const u64 start = area.first_word + row * area.row_words + column * job_.value.words;
      rng.discard(rng_.position() + start - rng.position());
      const u64 length = std::min(count, area.columns - column);
      write_run(rng, static_cast<u8*>(job_.out) + (row * area.pitch + column) * job_.value.bytes,
                row * area.columns + column, length);
      count -= length;
    }
  }

 private:
  void write_run(generator<Engine>& rng, u8* out, u64 element, u64 count) const {
    if (job_.listed_as == all_samplers::find<bits<u32>>()) {
      write_words(backend_, rng, reinterpret_cast<u32*>(out), count);
      return;
    }
    const value_shape value = job_.value;
    const u64 most = buffer_words / value.words;
    alignas(64) u32 words[buffer_words];
    // Rejected values wait for company, so that their retries fill whole vectors.
    u32 waiting[buffer_words + scattered_batch];
    std::size_t waiting_count = 0;
    u64 settled = 0;
    for (u64 done = 0; done < count;) {
      const u64 length = std::min(most, count - done);
      const word_batch batch{words,       out + done * value.bytes, length,
                             value.bytes, element + done,           {&sequence_, rng.position()}};
      write_words(backend_, rng, words, length * value.words);
      u32* rejected = waiting + waiting_count;
      const std::size_t rejections = map(batch, rejected);
      for (std::size_t i = 0; i < rejections; ++i) rejected[i] += low_word(done - settled);
      waiting_count += rejections;
      done += length;
      if (waiting_count >= scattered_batch || done - settled >= longest_wait || done == count) {
        const value_run run{out + settled * value.bytes,
                            rng.position() - (done - settled) * value.words, value};
        retry_rounds<Engine>{backend_, rng_, vector_, job_.laws}.settle(run, waiting,
                                                                        waiting_count);
        waiting_count = 0;
        settled = done;
      }
    }
  }

  /// Returns how many values still need attempts, and lists them.
  std::size_t map(const word_batch& batch, u32* rejected) const {
    if (vector_ == nullptr) {
      scalar_.map(job_.laws, batch);
      return 0;
    }
    const std::size_t rejections =
        vector_(job_.laws, batch.words, batch.out, batch.count, batch.bytes, rejected);
    if (scalar_.repeats_attempts) return rejections;
    for (std::size_t i = 0; i < rejections; ++i) {
      const u64 index = rejected[i];
      const u64 word = index * job_.value.words;
      scalar_.map(job_.laws, {batch.words + word, static_cast<u8*>(batch.out) + index * batch.bytes,
                              1, batch.bytes, batch.element + index, batch.retries.after(word)});
    }
    return 0;
  }

  const cpu_backend& backend_;
  const generator<Engine>& rng_;
  const cpu_job& job_;
  any_sequence sequence_;
  scalar_sampler scalar_;
  vector_map vector_;
};

}  // namespace

template <class Engine>
void run_on_cpu(on_cpu place, const generator<Engine>& rng, const cpu_job& job) {
  const cpu_filler<Engine> filler{backend_for(place.isa), rng, job};
  if (job.area.empty()) return;
  const u64 count = job.area.rows * job.area.columns;
  const unsigned threads = threads_for(place, count * job.value.words / words_per_thread);
  if (threads == 1) {
    filler.write(0, count);
    return;
  }
  const u64 task_values =
      divide_up(count, threads * tasks_per_thread * buffer_words) * buffer_words;
  run_tasks(threads, divide_up(count, task_values), [&](u64 task) {
    filler.write(task * task_values, std::min(task_values, count - task * task_values));
  });
}

template void run_on_cpu(on_cpu, const generator<philox>&, const cpu_job&);
template void run_on_cpu(on_cpu, const generator<chacha20>&, const cpu_job&);
template void run_on_cpu(on_cpu, const generator<xorwow>&, const cpu_job&);

}  // namespace gridrand::detail
