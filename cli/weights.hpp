// The weights of a categorical law, as people type and save them. What comes back is fit for a
// weight_table. Anything wrong or ambiguous throws usage_error, naming the line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridrand::cli {

/// The text of --weights: one row, and no header.
std::vector<double> parse_weights(std::string_view text);

/// A column or a row, with or without a header. Throws std::system_error if it cannot be read.
std::vector<double> read_weights_file(const std::string& path);

}  // namespace gridrand::cli
