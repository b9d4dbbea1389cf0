// The library's complaints, under Python's names for the parameters.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace gridrand::python {

struct reworded {
  std::string text;
  std::vector<std::size_t> named;  // the parameters that it names

  /// `own` are the catalogue's parameters, and `names` take the place of their names.
  template <class Parameters>
  reworded(std::string_view message, const Parameters& own, const std::vector<std::string>& names) {
    const auto is_in_word = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    while (!message.empty()) {
      const auto letters =
          std::find_if_not(message.begin(), message.end(), is_in_word) - message.begin();
      const std::string_view word = message.substr(0, std::max<std::size_t>(letters, 1));
      message.remove_prefix(word.size());
      std::size_t place = 0;
      while (place < own.size() && own[place].name != word) ++place;
      text += place < own.size() ? names[place] : word;
      if (place < own.size() && std::count(named.begin(), named.end(), place) == 0) {
        named.push_back(place);
      }
    }
  }
};

}  // namespace gridrand::python
