// A random order of 0 ... size - 1 that needs no array: any entry is computed on its own.
//
//   const gr::permutation order{rng, size};
//   const gr::u64 pick = order[i];  // the first k are a sample without replacement
//
// Up to 16 items, every order is exactly equally likely. Above that the order is pseudorandom, and
// no secret whatever the engine: a Feistel network, repeated for the few indices that it sends
// outside the items.
//
// Words: four, whatever the size.
#pragma once

#include <gridrand/distributions/integers.hpp>
#include <gridrand/distributions/parts/feistel_network.hpp>

namespace gridrand {
namespace detail {
struct permutation_access;
}

class permutation {
 public:
  static constexpr int words = 4;
  static constexpr u64 largest_exact = 16;

  /// A negative size gives an empty order.
  template <class Generator, class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN permutation(Generator& rng, Integer size)
      : size_{detail::is_negative(size) ? 0 : static_cast<u64>(size)} {
    if (size_ <= largest_exact) {
      list_entries(rng);
      rng();
      rng();
    } else {
      network_ = {detail::read_input<gridrand::words<words>>(rng), size_};
    }
  }

  [[nodiscard]] GRIDRAND_FN u64 size() const { return size_; }

  /// All ones for an index that is not below size().
  [[nodiscard]] GRIDRAND_FN u64 operator[](u64 index) const {
    if (index >= size_) return ~u64{0};
    if (size_ <= largest_exact) return entries_ >> 4 * index & 15;
    u32 row = 0;
    u32 column = 0;
    network_.split(index, row, column);
    do {
      network_.scramble(row, column);
      index = network_.index_of(row, column);
    } while (index >= size_);
    return index;
  }

 private:
  friend struct detail::permutation_access;

  // Fisher and Yates's shuffle on four-bit entries, by the digits of one number below size!.
  template <class Generator>
  GRIDRAND_FN void list_entries(Generator& rng) {
    u64 orders = 1;
    for (u64 i = 2; i <= size_; ++i) orders *= i;
    u64 choice = rng.draw(detail::range_sampler<u64>{0, orders - 1});
    entries_ = 0xFEDCBA9876543210;
    for (u64 i = 1; i < size_; ++i) {
      const u64 j = choice % (i + 1);
      choice /= i + 1;
      const u64 difference = (entries_ >> 4 * i ^ entries_ >> 4 * j) & 15;
      entries_ ^= difference << 4 * i ^ difference << 4 * j;
    }
  }

  u64 size_;
  u64 entries_ = 0;
  detail::feistel_network network_;
};

struct detail::permutation_access {
  GRIDRAND_FN static const feistel_network& network(const permutation& order) {
    return order.network_;
  }
};

}  // namespace gridrand
