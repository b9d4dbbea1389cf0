// Splitting a secret. The only source of randomness is ChaCha20, so there is no seed to pass.
#pragma once

#include <vector>

#include <gridrand/core/secret_key.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/shares/bitmap.hpp>
#include <gridrand/shares/scheme.hpp>

namespace gridrand::shares {

/// A secret, and for scheme::with_covers() two covers of its size.
struct pictures {
  pictures(const bitmap& secret_picture) : secret{secret_picture} {}
  pictures(const_view secret_picture, const_view first = {}, const_view second = {})
      : secret{secret_picture}, first_cover{first}, second_cover{second} {}

  const_view secret;
  const_view first_cover;
  const_view second_cover;
};

/// Splits on the CPU, under a fresh key from the system that nobody gets to see.
std::vector<bitmap> split(const scheme& method, const pictures& input);

/// Writes method.shares() shares, each method.side() times the secret in width and height. The same
/// key gives the same shares in every place.
///
/// A key must serve one secret and nothing else: whoever has it and one share may read the secret,
/// and two sets under one key show where their secrets differ.
///
/// A large secret can be split band by band, with `first_row` saying where this band starts.
/// Pictures that have the wrong size, or overlap a share, cause std::invalid_argument before
/// anything is written.
void split(on_cpu place, const secret_key& key, const scheme& method, const pictures& input,
           const std::vector<view>& shares, u64 first_row = 0);

/// One asynchronous kernel, on device memory. Under graph capture it throws std::logic_error, since
/// each replay would use the key again.
void split(on_cuda place, const secret_key& key, const scheme& method, const pictures& input,
           const std::vector<view>& shares, u64 first_row = 0);

}  // namespace gridrand::shares
