// Pi, from the share of darts that land in a quarter of a circle.
#include "frame/frame.hpp"

struct dart {
  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    const gr::strict<double> x = rng.draw(gr::uniform<double>{});
    const gr::strict<double> y = rng.draw(gr::uniform<double>{});
    return fma(x, x, y * y) < 1 ? 4 : 0;
  }
};

int main(int argc, char** argv) {
  return example::main(argc, argv, {"pi", "Estimates pi by throwing darts", 2, {}},
                       [](example::run& run) {
                         run.print(run.estimate(dart{}), {{"pi", 3.141592653589793}});
                       });
}
