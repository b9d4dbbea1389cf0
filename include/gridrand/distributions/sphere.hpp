// A point spread evenly over the unit sphere: normals over their length (Muller, "A note on a
// method for generating points uniformly on n-dimensional spheres", 1959). No normal is zero, so
// neither is the length.
//
// Words: those of `dimensions` normal values.
#pragma once

#include <gridrand/distributions/normal.hpp>

namespace gridrand {

template <class Generator, class T>
GRIDRAND_FN void draw_on_sphere(Generator& rng, T* point, int dimensions) {
  using namespace lane;
  double squares = 0;  // a float would stop growing in millions of dimensions
  for (int i = 0; i < dimensions; ++i) {
    point[i] = rng.draw(normal<T>{});
    squares = fma(double{point[i]}, double{point[i]}, squares);
  }
  const auto length = static_cast<T>(sqrt(squares));
  for (int i = 0; i < dimensions; ++i) point[i] = div(point[i], length);
}

}  // namespace gridrand
