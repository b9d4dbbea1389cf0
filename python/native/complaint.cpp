#include "complaint.hpp"

#include <algorithm>
#include <cctype>

namespace gridrand::python {

complaint::complaint(const catalogue::entry& law, std::string_view message, u64 bad_element)
    : element{bad_element} {
  const auto is_in_word = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  while (!message.empty()) {
    const auto letters =
        std::find_if_not(message.begin(), message.end(), is_in_word) - message.begin();
    const std::string_view word = message.substr(0, std::max<std::size_t>(letters, 1));
    message.remove_prefix(word.size());
    std::size_t place = 0;
    while (place < law.parameters.size() && law.parameters[place].name != word) ++place;
    if (place == law.parameters.size()) {
      text += word;
      continue;
    }
    text += '{' + std::to_string(place) + '}';
    if (std::count(parameters.begin(), parameters.end(), place) == 0) parameters.push_back(place);
  }
}

}  // namespace gridrand::python
