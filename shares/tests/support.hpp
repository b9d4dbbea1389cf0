#pragma once

#include <gtest/gtest.h>

#include <gridrand/shares.hpp>

#include "support/common.hpp"

namespace test {

using gr::shares::bitmap;
using gr::shares::scheme;
using gr::shares::scheme_kind;

inline gr::secret_key numbered_key(u64 number) {
  unsigned char bytes[gr::secret_key::size] = {};
  for (int i = 0; i < 8; ++i) bytes[i] = static_cast<unsigned char>(number >> 8 * i);
  return gr::secret_key::from_bytes(bytes);
}

inline bitmap noise(std::size_t width, std::size_t height, u64 seed) {
  bitmap picture{width, height};
  gr::generator<> rng{gr::seed{seed}};
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) picture(x, y) = rng() & 1;
  }
  return picture;
}

inline bitmap plain(std::size_t width, std::size_t height, u8 value) {
  bitmap picture{width, height};
  std::fill_n(&picture(0, 0), width * height, value);
  return picture;
}

inline std::vector<scheme> every_scheme() {
  std::vector<scheme> all{scheme::with_covers()};
  for (int n = 2; n <= gr::shares::most_shares; ++n) {
    for (int k = 2; k <= n; ++k) {
      all.insert(all.end(), {scheme::blocks(k, n), scheme::same_size(k, n)});
    }
  }
  return all;
}

inline std::string label(const scheme& method) {
  return to_string(gr::shares::record{method, 1, {}}).substr(0, 31);
}

/// Each set of `size` shares, as bits.
inline std::vector<unsigned> subsets(int shares, int size) {
  std::vector<unsigned> all;
  for (unsigned set = 0; set < 1U << shares; ++set) {
    if (__builtin_popcount(set) == size) all.push_back(set);
  }
  return all;
}

/// A secret, with covers if the scheme takes them.
struct sample {
  sample(const scheme& method, bitmap picture) : secret{std::move(picture)} {
    if (method.kind() != scheme_kind::covers) return;
    first_cover = noise(secret.width(), secret.height(), 101);
    second_cover = noise(secret.width(), secret.height(), 102);
  }

  bitmap secret;
  bitmap first_cover;
  bitmap second_cover;
};

inline std::vector<bitmap> split_under(const gr::secret_key& key, const scheme& method,
                                       const sample& input) {
  std::vector<bitmap> shares(method.shares(), {input.secret.width() * method.side(),
                                               input.secret.height() * method.side()});
  split(gr::on_cpu{}, key, method, {input.secret, input.first_cover, input.second_cover},
        {shares.begin(), shares.end()});
  return shares;
}

}  // namespace test
