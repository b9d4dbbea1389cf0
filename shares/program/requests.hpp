// The two image commands, and what their flags say.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common.hpp"
#include "page.hpp"

namespace gridrand::cli {

enum class halftone { automatic, threshold, dither };

struct split_request {
  shares::scheme method;
  print_scale scale;
  std::string source;
  bool is_text;
  std::vector<std::string> covers;
  halftone halftoning;
  std::string folder;
  bool pdf;
  bool force;
};

struct stack_request {
  std::vector<std::string> files;
  std::string output;
  std::optional<shares::scheme> method;  // for shares that do not state their own
  bool clean = false;
  bool guess = false;
  bool force = false;
};

void split(const split_request& request);
void stack(const stack_request& request);

}  // namespace gridrand::cli
