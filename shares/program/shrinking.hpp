// What shrinking has cost a black and white picture.
#pragma once

#include "colours.hpp"

namespace gridrand::cli {

/// How many pixels of `before` have changed in the smaller `after`, for each of its rarer colour.
double damage(const bitmap& before, const bitmap& after);

/// Whether a word, a line or a code is gone or past reading, however small a part of the whole it
/// is. Only the pixels where `marks` is set count, so an empty matrix loses none.
bool loses_a_mark(const bitmap& before, const bitmap& after, const cv::Mat1b& marks);

}  // namespace gridrand::cli
