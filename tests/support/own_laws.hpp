#pragma once

#include <gridrand/gridrand.hpp>

namespace test {

/// A user's own distribution, with a budget and a result size that divide nothing.
struct three_words {
  using input_type = gridrand::words<3>;
  using result_type = gridrand::array<unsigned short, 3>;
  static constexpr const char* name = "three_words";

  GRIDRAND_FN result_type operator()(const input_type& in) const {
    result_type out{};
    for (int i = 0; i < 3; ++i) out[i] = static_cast<unsigned short>(in[i] ^ in[(i + 1) % 3] >> 16);
    return out;
  }
};

/// A user's own distribution whose result has no default constructor, and is small for its words.
struct labelled {
  struct result_type {
    GRIDRAND_FN explicit result_type(gridrand::u32 word)
        : label{static_cast<unsigned short>(word)} {}
    unsigned short label;
  };
  using input_type = gridrand::words<5>;
  static constexpr const char* name = "labelled";

  GRIDRAND_FN result_type operator()(const input_type& in) const {
    return result_type{in[0] ^ in[4]};
  }
};

/// A user's own distribution that fits the fused CUDA kernel.
struct die {
  using input_type = gridrand::u64;
  using result_type = int;
  static constexpr const char* name = "die";

  GRIDRAND_FN int operator()(gridrand::u64 in) const { return static_cast<int>(in % 6) + 1; }
};

/// A user's own rejection sampler. It rejects often, and each retry takes two blocks.
struct ascending {
  using input_type = gridrand::words<5>;
  using result_type = gridrand::u32;
  static constexpr const char* name = "ascending";

  [[nodiscard]] GRIDRAND_FN gridrand::outcome<result_type> attempt(const input_type& in) const {
    return {in[1] ^ in[3], in[0] < in[2] && in[2] < in[4]};
  }
};

}  // namespace test
