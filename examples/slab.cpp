// Particles enter a slab head on. At each collision one is absorbed, or scatters in any direction.
// The share that crosses with no collision is exp(-thickness); with --albedo 0, no others cross.
#include <cmath>

#include "frame/frame.hpp"

struct particle {
  double thickness = 2;  // in mean free paths
  double albedo = 0.5;

  /// Whether it was transmitted, reflected, absorbed, and transmitted with no collision.
  template <class Source>
  GRIDRAND_FN gr::array<bool, 4> operator()(Source& rng) const {
    double depth = 0;
    double cosine = 1;
    for (bool first = true;; first = false) {
      depth = gr::math::fma(cosine, rng.draw(gr::exponential<double>{}), depth);
      if (depth > thickness) return {{true, false, false, first}};
      if (depth < 0) return {{false, true, false, false}};
      if (rng.draw(gr::uniform<double>{}) >= albedo) return {{false, false, true, false}};
      cosine = rng.draw(gr::uniform<double>{-1, 1});
    }
  }
};

int main(int argc, char** argv) {
  particle model;
  const example::program about{
      "slab",
      "Follows particles through an absorbing and scattering slab",
      64,
      {{"--thickness", "In mean free paths", &model.thickness, 0, 100},
       {"--albedo", "The chance that a collision scatters", &model.albedo, 0, 1}}};
  return example::main(argc, argv, about, [&](example::run& run) {
    const double unscattered = std::exp(-model.thickness);
    run.print(run.estimate(model),
              {{"transmitted", model.albedo == 0 ? std::optional{unscattered} : std::nullopt},
               {"reflected"},
               {"absorbed"},
               {"uncollided", unscattered}});
  });
}
