// A text is refused, or gives a record whose own text restores it.
#include <gridrand/shares/record.hpp>
#include <optional>

#include "harness.hpp"

void fuzz::try_input(std::string_view bytes) {
  namespace shares = gridrand::shares;
  std::optional<shares::record> read;
  try {
    read = shares::record_from_string(bytes);
  } catch (const std::invalid_argument&) {
    return;
  }
  const shares::record again = shares::record_from_string(to_string(*read));
  require(again.method == read->method && again.number == read->number && again.set == read->set);
}
