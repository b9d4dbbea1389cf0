// Feeds the lanes' distributions with a fill's parameters and words, an element in each lane.
#include "fills.hpp"

#include <fill/cpu/vector_maps.hpp>

#include "groups.hpp"

namespace gridrand::python {
namespace {

constexpr int most_parts = 7;  // of a listed distribution's input

GRIDRAND_FN u64 first_lanes(u64 count) {
  return ~u64{0} >> (64 - count);
}

constexpr auto all_ones = [] {
  array<u64, call_lanes> made{};
  for (u64& item : made.items) item = 1;
  return made;
}();

/// The parameters of successive elements.
class row_reader {
 public:
  row_reader(const lane_fill& fill, u64 element) : fill_{fill} {
    rows_.follows_numpy = fill.given.follows_numpy;
    rows_.rows[parameter_rows::count - 1] = all_ones.items;  // integers has both of its ends
    for (int i = 0; i < fill.plan.parameter_count; ++i) {
      const parameter_array& from = fill.given.items[i];
      rows_.rows[fill.plan.rows[i]] = copies_[i];
      if (from.values == nullptr) {
        for (u64& copy : copies_[i]) copy = from.scalar;
      } else {
        const u64 first = fill.given.first + element;
        places_[i] =
            first == 0 ? place{} : place{first / from.repeat % from.period, first % from.repeat};
      }
    }
  }

  /// Of the next `count` elements, which is at most call_lanes.
  const parameter_rows& next(u64 count) {
    for (int i = 0; i < fill_.plan.parameter_count; ++i) {
      const parameter_array& from = fill_.given.items[i];
      if (from.values != nullptr)
        rows_.rows[fill_.plan.rows[i]] = read(from, places_[i], count, copies_[i]);
    }
    return rows_;
  }

 private:
  struct place {
    u64 index;
    u64 repeated;
  };

  /// Returns the array's own memory if that holds a whole row, and else `copy`.
  static const void* read(const parameter_array& from, place& at, u64 count, u64* copy) {
    const auto* const wide = static_cast<const u64*>(from.values);
    const auto* const floats = static_cast<const float*>(from.values);
    const auto bits_at = [&](u64 index) {
      return from.holds_floats ? as_bits(double{floats[index]}) : wide[index];
    };
    const void* row = copy;
    for (u64 done = 0; done < count;) {
      const bool repeats = from.repeat > 1;
      const u64 run =
          lesser(count - done, repeats ? from.repeat - at.repeated : from.period - at.index);
      if (repeats) {
        const u64 bits = bits_at(at.index);
        for (u64 i = 0; i < run; ++i) copy[done + i] = bits;
        at.repeated += run;
        if (at.repeated == from.repeat) at = {at.index + 1, 0};
      } else {
        if (run == call_lanes && !from.holds_floats) {
          row = wide + at.index;
        } else {
          for (u64 i = 0; i < run; ++i) copy[done + i] = bits_at(at.index + i);
        }
        at.index += run;
      }
      if (at.index == from.period) at.index = 0;
      done += run;
    }
    return row;
  }

  const lane_fill& fill_;
  parameter_rows rows_{};
  place places_[most_parameters];
  alignas(64) u64 copies_[most_parameters][call_lanes];
};

/// The words of successive values, as many as a call has lanes.
struct fill_words : any_lane_source {
  const lane_fill& fill;
  const u32* words;
  compiled_retry_stream retries;  // of the first
};

template <class Word, int Parts = most_parts>
void take_parts(any_lane_source* self, u64 active, void* out, int count) {
  if constexpr (Parts > 1) {
    if (count < Parts) return take_parts<Word, Parts - 1>(self, active, out, count);
  }
  const u32* const words = static_cast<fill_words*>(self)->words;
  constexpr std::ptrdiff_t registers = call_lanes / reg::width<Word>;
  GRIDRAND_ROLLED
  for (std::ptrdiff_t k = 0; k < registers; ++k) {
    const auto parts = load_inputs<array<Word, Parts>, 1>(words + k * Parts * reg::width<u32>);
    GRIDRAND_UNROLL
    for (int i = 0; i < Parts; ++i) static_cast<lanes<Word, 1>*>(out)[i * registers + k] = parts[i];
  }
}

template <class Word>
void take(any_lane_source* self, u64 active, void* out) {
  take_parts<Word, 1>(self, active, out, 1);
}

void retry_block(any_lane_source* self, u64 later, u32 number, u64 wanted, void* out) {
  const auto& own = *static_cast<fill_words*>(self);
  write_lane_retries(own.fill.write_retries, own.retries.after(later), own.fill.words, number,
                     wanted, call_lanes, static_cast<u32*>(out));
}

template <class Narrow>
void cut(const u64* values, u64 count, void* out) {
  for (u64 i = 0; i < count; ++i) static_cast<Narrow*>(out)[i] = static_cast<Narrow>(values[i]);
}

}  // namespace

template <>
u64 count_right<own_isa>(const lane_fill& fill, u64 count) {
  row_reader parameters{fill, 0};
  for (u64 done = 0; done < count; done += call_lanes) {
    const u64 length = lesser<u64>(count - done, call_lanes);
    const u64 wrong = fill.plan.calls.find_wrong(first_lanes(length), parameters.next(length));
    if (wrong != 0) return done + __builtin_ctzll(wrong);
  }
  return count;
}

template <>
void map_in_lanes<own_isa>(const void* erased, const word_batch& batch) {
  const auto& fill = *static_cast<const lane_fill*>(erased);
  row_reader parameters{fill, batch.element};
  void* const room = __builtin_alloca_with_align(fill.plan.calls.room, 512);
  fill_words source{{{take<u32>, take<u64>}, {take_parts<u32>, take_parts<u64>}, retry_block, 0},
                    fill,
                    nullptr,
                    batch.retries};
  for (u64 done = 0; done < batch.count; done += call_lanes) {
    const u64 length = lesser<u64>(batch.count - done, call_lanes);
    const u64 active = first_lanes(length);
    void* const out = static_cast<u8*>(batch.out) + done * batch.bytes;
    source.words = batch.words + done * fill.words;
    source.retries.position = batch.retries.position + done * fill.words;
    fill.plan.calls.set_up(room, active, parameters.next(length));
    u32 last_words[call_lanes * most_parts * 2];
    if (length < call_lanes) {
      const std::size_t value_bytes = fill.words * sizeof(u32);
      __builtin_memset(last_words, 0x80, call_lanes * value_bytes);  // far from any slow tail
      __builtin_memcpy(last_words, source.words, length * value_bytes);
      source.words = last_words;
    }
    u64 values[call_lanes];
    const bool is_cut = batch.bytes < fill.plan.calls.bytes;
    fill.plan.calls.draw(room, active, &source, is_cut || length < call_lanes ? values : out);
    if (is_cut) {
      (batch.bytes == 4 ? cut<u32> : cut<u8>)(values, length, out);
    } else if (length < call_lanes) {
      __builtin_memcpy(out, values, length * batch.bytes);
    }
  }
}

}  // namespace gridrand::python
