// From words to subpixels, for every back end. Row y of the secret reads sequence y. The row is cut
// into units of a dealer's `pixels`, and each unit takes the next `words` words. `read` and `deal`
// are apart so that a GPU can fetch the secret while it waits for the words.
#pragma once

#include <gridrand/distributions/integers.hpp>
#include <gridrand/engines/chacha20.hpp>
#include <gridrand/engines/retries.hpp>

#include "job.hpp"
#include "wide_access.hpp"

namespace gridrand::shares::detail {

using die = gridrand::detail::narrowed<gridrand::detail::range_sampler<u32>, u32>;

// Out of line, since its two blocks of ChaCha20 would take the registers of the loops around it.
#if defined(__CUDACC__)
__host__ __device__
#endif
    __attribute__((noinline)) inline u32
    roll_again(u32 faces, u32 word, const job& work, u32 y, u64 position) {
  const gridrand::detail::retry_stream<chacha20> retries{work.key, work.first_row + y, position};
  return evaluate(die{{0, faces - 1}}, word, retries);
}

/// What a generator at `position` of row `y` would draw from integers{0, faces - 1}.
GRIDRAND_FN u32 roll(u32 faces, u32 word, const job& work, u32 y, u64 position) {
  const auto tried = try_once(die{{0, faces - 1}}, word);
  return __builtin_expect(tried.accepted, 1) ? tried.value
                                             : roll_again(faces, word, work, y, position);
}

/// The basic (2, 2) scheme. One roll gives eight pixels their patterns, as its digits in base 6.
struct pair_dealer {
  static constexpr u32 pixels = 8;
  GRIDRAND_FN static u32 words(const job& /*work*/) { return 1; }

  GRIDRAND_FN static u32 pixels_in(const job& work, u32 unit) {
    const u32 left = static_cast<u32>(work.secret.width) - unit * pixels;
    return left < pixels ? left : pixels;
  }

  GRIDRAND_FN static u64 read(const job& work, u32 y, u32 unit) {
    return load_up_to_8(work.secret.row(y) + std::size_t{unit} * pixels, pixels_in(work, unit));
  }

  template <class Words>
  GRIDRAND_FN static void deal(const job& work, u32 y, u32 unit, u64 secret, Words& next) {
    // Sixteen subpixels of the upper row in the low half, and of the lower row in the high half.
    constexpr u32 one_block = 0x00030003;
    constexpr u32 six_patterns = 0x0E940267;  // six blocks side by side, in the same form
    u32 digits = roll(6 * 6 * 6 * 6 * 6 * 6 * 6 * 6, next(), work, y, unit);
    u32 first = 0;
    GRIDRAND_UNROLL
    for (u32 i = 0; i < pixels; ++i, digits /= 6) {
      first |= (six_patterns >> 2 * (digits % 6) & one_block) << 2 * i;
    }

    const u32 count = 2 * pixels_in(work, unit);
    GRIDRAND_UNROLL
    for (u32 share = 0; share < 2; ++share) {
      const u32 ink = share == 0 ? first : first ^ one_block * inked_bytes(secret);
      u8* const upper = work.shares[share].row(2 * std::size_t{y}) + std::size_t{unit} * 2 * pixels;
      store_up_to_16(upper, ink, count);
      store_up_to_16(upper + work.shares[share].stride, ink >> 16, count);
    }
  }
};

/// For dealers that take a pixel at a time: they read where its matrix starts.
struct one_pixel {
  static constexpr u32 pixels = 1;

  GRIDRAND_FN static u32 read(const job& work, u32 y, u32 x) {
    u32 matrix = work.secret.row(y)[x] != 0 ? 1 : 0;
    if (work.covers[0].pixels != nullptr) {
      matrix |= (work.covers[0].row(y)[x] != 0 ? 2 : 0) | (work.covers[1].row(y)[x] != 0 ? 4 : 0);
    }
    return matrix * work.columns;
  }
};

/// The same-size schemes: one roll picks a column.
struct column_dealer : one_pixel {
  GRIDRAND_FN static u32 words(const job& /*work*/) { return 1; }

  template <class Words>
  GRIDRAND_FN static void deal(const job& work, u32 y, u32 x, u32 start, Words& next) {
    const u8 column = work.matrices.items[start + roll(work.columns, next(), work, y, x)];
    for (u32 share = 0; share < work.count; ++share) {
      work.shares[share].row(y)[x] = column >> share & 1;
    }
  }
};

/// Every other scheme: Fisher and Yates's shuffle of the columns, in its inside-out form.
struct shuffle_dealer : one_pixel {
  GRIDRAND_FN static u32 words(const job& work) { return work.columns - 1; }

  template <class Words>
  GRIDRAND_FN static void deal(const job& work, u32 y, u32 x, u32 start, Words& next) {
    const u8* const matrix = work.matrices.items + start;
    array<u8, most_cells> cells;
    cells[0] = matrix[0];
    for (u32 i = 1; i < work.columns; ++i) {
      const u32 j = roll(i + 1, next(), work, y, u64{x} * words(work) + i - 1);
      cells[i] = 0;  // so that the next line may read it, and needs no branch
      cells[i] = cells[j];
      cells[j] = matrix[i];
    }
    // With its side known, the commonest block needs no loops.
    if (work.side == 2) return write(work, 2, y, x, cells.items);
    write(work, work.side, y, x, cells.items);
  }

 private:
  GRIDRAND_FN static void write(const job& work, std::size_t side, u32 y, u32 x, const u8* cells) {
    for (u32 share = 0; share < work.count; ++share) {
      const view& sheet = work.shares[share];
      for (std::size_t down = 0; down < side; ++down) {
        u8* const row = sheet.row(y * side + down) + x * side;
        for (std::size_t i = 0; i < side; ++i) row[i] = cells[down * side + i] >> share & 1;
      }
    }
  }
};

template <class Dealer>
GRIDRAND_FN u32 units_in_a_row(const job& work) {
  return static_cast<u32>((work.secret.width + Dealer::pixels - 1) / Dealer::pixels);
}

/// Calls `run` with the job's dealer.
template <class Function>
void with_dealer(const job& work, const Function& run) {
  switch (work.method) {
    case dealing::pairs:
      return run(pair_dealer{});
    case dealing::column:
      return run(column_dealer{});
    case dealing::shuffle:
      return run(shuffle_dealer{});
  }
}

}  // namespace gridrand::shares::detail
