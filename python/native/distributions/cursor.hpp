// A generator that Python's threads, and NumPy's code that runs without the GIL, may share.
//
// It has no lock, so fork() cannot catch one held. A call claims its words from one atomic
// position, and a generator that only its kind of caller touches then catches up with that.
#pragma once

#include <atomic>
#include <catalogue/catalogue.hpp>
#include <gridrand/fill.hpp>

#include "arrays/output.hpp"
#include "gil.hpp"
#include "late_fault.hpp"

namespace gridrand::python {

class cursor {
 public:
  /// Below this, giving up the GIL and taking it back would cost more than it frees.
  static constexpr u64 few_words = 4096;

  /// One whose key is from the system gets a new key in a forked child, and so do its copies.
  explicit cursor(const catalogue::any_generator& start, bool has_systems_key = false);
  cursor(const cursor& other);
  ~cursor();
  cursor& operator=(const cursor&) = delete;

  /// Its position may lag.
  [[nodiscard]] const catalogue::any_generator& source() const { return own_; }
  [[nodiscard]] catalogue::any_generator now() const;
  [[nodiscard]] u64 position() const { return position_; }
  [[nodiscard]] bool has_systems_key() const { return has_systems_key_; }
  void go_to(u64 where);
  /// The caller holds the lock of the bit generator too.
  void go_to(const cursor& other);

  /// For a forked child, which has one thread.
  static void renew_systems_keys();

  /// Returns the first of so many new labels for children.
  u64 take_labels(u64 count);

  /// A child from the next words, or from the one source that it has borrowed.
  cursor split();

  /// Calls work(a generator) for `count` values of `words` words, without the GIL.
  template <class Work>
  void take(u64 count, u64 words, const Work& work) {
    claim(count, words, [&] {
      catalogue::any_generator copy = own_;
      const released_gil released;
      work(copy);
    });
  }

  /// The same for work on the host. It keeps the GIL for few words.
  template <class Work>
  void take_on_host(u64 count, u64 words, const Work& work) {
    if (count > few_words || count * words > few_words) return take(count, words, work);
    claim(count, words, [&] { work(own_); });
  }

  /// Calls write(a generator at the start of the logical array, where a rectangle goes, its first
  /// value in that array) for each rectangle.
  template <class Write>
  void fill(const destination& to, u64 words, const Write& write) {
    const auto work = [&](catalogue::any_generator& start) {
      for (const auto& each : to.rectangles) {
        void* const out = static_cast<u8*>(to.data) + each.first * to.bytes;
        if (&each == &to.rectangles.back()) return write(start, out, each.second);
        catalogue::any_generator rng = start;
        write(rng, out, each.second);
      }
    };
    to.gpu < 0 ? take_on_host(to.total, words, work) : take(to.total, words, work);
  }

  /// For the bit generator, whose callers hold its lock. Like a draw in C++, it wraps round.
  template <class Law>
  typename Law::result_type lend(const Law& law) {
    const u64 first = position_.fetch_add(words_per_value<Law>, std::memory_order_relaxed);
    return std::visit(
        [&](auto& rng) {
          catch_up(rng, first);
          return rng.draw(law);
        },
        lent_);
  }

  u64 spawned = 0;  // how many labels have gone to children

  /// Null, or the driver's sources, from which distributions of single values then draw. With
  /// `has_rows`, row i of a draw comes from source i. Else there is one source.
  nb::object borrowed;
  bool has_rows = false;

 private:
  void stand_at(const catalogue::any_generator& place, bool has_systems_key);

  /// Throws if PyTorch is running a layer again, and this has moved on since the first time.
  void refuse_replay();

  template <class Generator>
  static void catch_up(Generator& rng, u64 where) {
    if (where > rng.position()) {
      detail::advance(rng, where - rng.position());
    } else if (where < rng.position()) {
      rng = Generator{rng.key(), rng.sequence(), where};
    }
  }

  template <class Work>
  void claim(u64 count, u64 words, const Work& work) {
    raise_late_fault();
    refuse_replay();
    refuse_staging();
    u64 total = 0;
    if (__builtin_mul_overflow(count, words, &total)) detail::throw_past_last_position();
    u64 first = position_;
    do {
      if (total > 0 && total - 1 > ~first) detail::throw_past_last_position();
    } while (!position_.compare_exchange_weak(first, first + total));
    std::visit([&](auto& rng) { catch_up(rng, first); }, own_);
    try {
      work();
    } catch (...) {
      u64 end = first + total;
      position_.compare_exchange_strong(end, first);  // unless another thread has gone on
      throw;
    }
  }

  std::atomic<u64> position_{0};
  bool has_systems_key_ = false;
  bool is_just_placed_ = true;
  i64 replayed_in_ = -1;  // the backward pass, if any, that has drawn from where it was placed
  catalogue::any_generator own_;   // the GIL guards it
  catalogue::any_generator lent_;  // the bit generator's lock guards it
};

}  // namespace gridrand::python
