// Visual cryptography: a picture is split into shares that show it when they are laid on one
// another, and nothing when there are too few. It knows no file format. Link gridrand::gridrand.
//
//   const auto scheme = gr::shares::scheme::blocks(2, 3);
//   const std::vector<gr::shares::bitmap> sheets = gr::shares::split(scheme, secret);
//   const gr::shares::bitmap seen = gr::shares::stack({sheets[0], sheets[2]});
#pragma once

#include <gridrand/shares/bitmap.hpp>
#include <gridrand/shares/halftone.hpp>
#include <gridrand/shares/record.hpp>
#include <gridrand/shares/scheme.hpp>
#include <gridrand/shares/split.hpp>
#include <gridrand/shares/stack.hpp>
