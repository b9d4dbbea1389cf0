// From grey to ink. These read a picture's bytes as tones, from 0 for paper to 255 for full ink.
// A picture of those two alone keeps its pixels under either method.
#pragma once

#include <gridrand/shares/bitmap.hpp>

namespace gridrand::shares {

/// Ink where the tone is 128 or more. It suits line art.
bitmap threshold(const_view tones);

/// Floyd and Steinberg's error diffusion (1976), in alternate directions. It suits photographs.
bitmap dither(const_view tones);

/// Whether at least 85% of the pixels are in the lightest or the darkest quarter of the tones,
/// and threshold() would erase no faint area or stroke, such as orange letters on white.
bool is_line_art(const_view tones);

}  // namespace gridrand::shares
