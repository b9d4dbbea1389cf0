// The cells of one line of weights, and what each looks like.
#pragma once

#include <cstddef>
#include <string_view>

namespace gridrand::cli {

std::string_view trimmed(std::string_view text, const char* padding);

/// Removes and returns what comes before the first `separator` at or after `from`, which goes too.
std::string_view cut(std::string_view& text, char separator, std::size_t from = 0);

/// A line that has a semicolon or a tab between its cells may have a comma inside one.
char separator_of(std::string_view line);

/// Removes the first cell from `rest`, and returns it without its padding and quotes.
std::string_view next_cell(std::string_view& rest, char separator);
std::size_t cells_in(std::string_view line, char separator);

bool starts_like_a_number(std::string_view cell);

/// A mistyped or missing first weight must not pass for a name: that would renumber all the rest.
bool is_name(std::string_view cell);

/// Whether a line starts as "about 5" does.
bool is_hedged_number(std::string_view line);

/// Whether some of the commas of a row may be inside its numbers, as in "1,200, 560" or "2,000".
bool has_commas_of_two_kinds(std::string_view row);

}  // namespace gridrand::cli
