// A text is refused, or gives a generator whose own text restores it.
#include <gridrand/engines/all.hpp>
#include <gridrand/text_form.hpp>
#include <optional>

#include "harness.hpp"

void fuzz::try_input(std::string_view bytes) {
  gridrand::detail::all_engines::for_each([&](auto tag) {
    using generator = gridrand::generator<typename decltype(tag)::type>;
    std::optional<generator> read;
    try {
      read = gridrand::from_string<generator>(bytes);
    } catch (const std::invalid_argument&) {
      return;
    }
    auto again = gridrand::from_string<generator>(gridrand::detail::text_form(*read));
    require(again == *read && again() == (*read)());
  });
}
