// Letters and lines of any colour, made black and white by how they differ from their own ground.
#pragma once

#include "colours.hpp"

namespace gridrand::cli {

/// Paints the marks and their plain grounds black and white, and leaves shading as it is. Returns
/// where it painted: everywhere in a drawing, and nowhere in a photograph. A picture that is black
/// and white already keeps its pixels.
cv::Mat1b paint_marks(cv::Mat& colours);

}  // namespace gridrand::cli
