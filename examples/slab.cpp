// The share of slab.hpp's particles that cross with no collision is exp(-thickness). With
// --albedo 0, no others cross.
#include "slab.hpp"

#include <cmath>

#include "frame/frame.hpp"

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
