// The secret and the covers in black and white, at the size at which they are split.
#pragma once

#include <string>
#include <vector>

#include "requests.hpp"

namespace gridrand::cli {

struct sources {
  bitmap secret;
  std::vector<bitmap> covers;
  std::string description;  // of the secret, for the report
  std::vector<std::string> warnings;
};

sources read_sources(const split_request& request);

}  // namespace gridrand::cli
