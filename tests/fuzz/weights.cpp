// A text is refused in one line, or gives weights that a table takes.
#include "../../cli/weights.hpp"

#include <gridrand/distributions/weight_table.hpp>

#include "../../cli/errors.hpp"
#include "harness.hpp"

void fuzz::try_input(std::string_view bytes) {
  namespace cli = gridrand::cli;
  for (const bool in_a_file : {false, true}) {
    try {
      const gridrand::weight_table table{in_a_file
                                             ? cli::read_weights_file(file_of(bytes), {}).weights
                                             : cli::parse_weights(bytes)};
    } catch (const cli::usage_error& error) {
      require(std::string_view{error.what()}.find('\n') == std::string_view::npos);
    }
  }
}
