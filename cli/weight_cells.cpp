#include "weight_cells.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <regex>

namespace gridrand::cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr const char* decimal_digits = "0123456789";

bool spells_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return std::equal(
        cell.begin(), cell.end(), word.begin(), word.end(),
        [](unsigned char given, char wanted) { return std::tolower(given) == wanted; });
  });
}

/// As "O.5" and "l.25" do.
bool has_letters_for_digits(std::string_view cell) {
  return cell.find_first_not_of("0123456789.OoIl") == nowhere && cell.find('.') != nowhere &&
         cell.find_first_of(decimal_digits) != nowhere;
}

bool is_spaced_comma(std::string_view row, std::size_t at) {
  return row[at] == ',' && ((at > 0 && row[at - 1] == ' ') || row.substr(at + 1, 1) == " ");
}

/// As "2,000" has. A row of numbers that are all padded with zeros starts with one.
bool has_padded_thousands(std::string_view row) {
  if (row.find('0') == 0 && row.find_first_not_of(decimal_digits) > 1) return false;
  for (std::size_t at = row.find(",0"); at != nowhere; at = row.find(",0", at + 1)) {
    const std::string_view after = row.substr(at + 1, 4);
    if (std::min(after.find_first_not_of(decimal_digits), after.size()) == 3) return true;
  }
  return false;
}

}  // namespace

std::string_view trimmed(std::string_view text, const char* padding) {
  const std::size_t first = text.find_first_not_of(padding);
  return first == nowhere ? "" : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

std::string_view cut(std::string_view& text, char separator, std::size_t from) {
  const std::string_view head = text.substr(0, text.find(separator, from));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

char separator_of(std::string_view line) {
  for (const char separator : {';', '\t', ','}) {
    if (line.find(separator) != nowhere) return separator;
  }
  return ' ';
}

std::string_view next_cell(std::string_view& rest, char separator) {
  if (separator == ' ') rest = trimmed(rest, " ");
  // A separator between quotes belongs to the cell.
  const std::size_t first = rest.find_first_not_of(' ');
  const bool quoted = first != nowhere && rest[first] == '"';
  const std::size_t closing = quoted ? rest.find('"', first + 1) : nowhere;
  return trimmed(cut(rest, separator, closing == nowhere ? 0 : closing), " \t\"");
}

std::size_t cells_in(std::string_view line, char separator) {
  std::size_t count = 0;
  for (; !line.empty(); ++count) next_cell(line, separator);
  return count;
}

bool starts_like_a_number(std::string_view cell) {
  return cell.find_first_of("0123456789+-.") == 0;
}

bool is_name(std::string_view cell) {
  if (cell.empty() || has_letters_for_digits(cell) ||
      spells_one_of(cell,
                    {"na", "n/a", "nan", "null", "none", "true", "false", "inf", "infinity"})) {
    return false;
  }
  if (cell >= "\uFF10" && cell < "\uFF1A") return false;  // starts with a full-width digit
  const auto first = static_cast<unsigned char>(cell[0]);
  // Beyond ASCII, the first character may as well be a currency or a minus sign.
  return std::isalpha(first) != 0 || first == '_' ||
         (first > 127 && cell.find_first_of(decimal_digits) == nowhere);
}

bool is_hedged_number(std::string_view line) {
  return spells_one_of(
             trimmed(line.substr(0, line.find_first_of(decimal_digits)), " \t\":"),
             {"about",     "above",   "almost", "approx",  "approx.", "approximately", "around",
              "at least",  "at most", "below",  "ca.",     "circa",   "less than",     "maybe",
              "more than", "nearly",  "over",   "roughly", "under",   "up to"}) &&
         line.find_first_of(decimal_digits) != nowhere;
}

bool has_commas_of_two_kinds(std::string_view row) {
  static const std::regex one_number{R"(\d+,\d+|\d{1,3}(,\d{3})+(\.\d*)?)"};
  constexpr std::size_t longest_number = 40;
  row = trimmed(row, " ");
  // Cut the row at the commas that have a space beside them, and see whether each piece is a
  // number.
  bool some_are_spaced = false;
  bool some_are_inside = false;
  bool all_are_numbers = true;
  for (std::size_t start = 0, end = 0; start < row.size(); start = ++end) {
    while (end < row.size() && !is_spaced_comma(row, end)) ++end;
    some_are_spaced |= end < row.size();
    const std::string_view piece = trimmed(row.substr(start, end - start), " ");
    if (piece.find(',') == nowhere) continue;
    some_are_inside = true;
    all_are_numbers &=
        piece.size() <= longest_number && std::regex_match(piece.begin(), piece.end(), one_number);
  }
  return (some_are_spaced && some_are_inside && all_are_numbers) || has_padded_thousands(row);
}

}  // namespace gridrand::cli
