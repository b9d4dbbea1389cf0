// The weights of a table, as people type and save them. What comes back is fit for a
// weight_table. Anything wrong or ambiguous throws usage_error, naming the line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridrand::cli {

/// The text of --weights: one row, and no header.
std::vector<double> parse_weights(std::string_view text);

/// The items of any other flag that takes a list between commas.
std::vector<std::string> items_of_list(const std::string& flag, std::string_view text);

struct weights_read {
  std::vector<double> weights;
  std::string remark;  // one line: how many there are, and what was taken for a header
};

/// A column or a row. Unless `has_header` says, the first line's looks decide whether it is one.
/// Throws std::system_error if the file cannot be read.
weights_read read_weights_file(const std::string& path, std::optional<bool> has_header);

}  // namespace gridrand::cli
