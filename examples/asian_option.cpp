// Prices an arithmetic Asian call. The geometric one has a closed form, and is its control variate.
#include "asian_option.hpp"

#include "frame/frame.hpp"

int main(int argc, char** argv) {
  return example::main(
      argc, argv, {"asian-option", "Prices a call on an average", asian_call::steps, {}},
      [](example::run& run) {
        const double exact = asian_call::geometric_price();
        run.settings.controls = {{1, exact}};
        run.print(run.estimate(asian_call{}), {{"arithmetic"}, {"geometric", exact}});
      });
}
