// A distribution's parameters as flags.
#pragma once

#include <catalogue/catalogue.hpp>
#include <map>
#include <string>
#include <vector>

namespace gridrand::cli {

/// The text of each parameter that was given, by its flag.
using arguments = std::map<std::string, std::string>;

struct parameter {
  std::string flag;
  std::string help;
  std::string default_text;  // empty if there is no default
};

std::vector<parameter> describe_parameters(const catalogue::entry& listed);

/// The given value or the default of each. Throws usage_error for a text that is no such value.
std::vector<catalogue::value> read_parameters(const catalogue::entry& listed,
                                              const arguments& given);

}  // namespace gridrand::cli
