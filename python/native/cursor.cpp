#include "cursor.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <optional>

namespace gridrand::python {
namespace {

// Calls make(tag) with the engine of that name.
template <class Make>
cursor with_engine(std::string_view name, const Make& make) {
  if (name == philox::name) return {make(detail::type_tag<philox>{})};
  if (name == xorwow::name) return {make(detail::type_tag<xorwow>{})};
  if (name == chacha20::name) return {make(detail::type_tag<chacha20>{})};
  throw std::invalid_argument{"the engine must be philox, chacha20 or xorwow"};
}

template <class Key>
Key key_from(nb::handle given) {
  if constexpr (std::is_same_v<Key, seed>) {
    return seed{nb::cast<u64>(given)};
  } else {
    const auto bytes = nb::cast<nb::bytes>(given);
    if (bytes.size() != secret_key::size) throw std::invalid_argument{"a key is exactly 32 bytes"};
    return secret_key::from_bytes(static_cast<const unsigned char*>(bytes.data()));
  }
}

template <class Read>
auto reading(const Read& read) {
  return [read](const cursor& self) { return std::visit(read, self.rng); };
}

template <class Generator>
std::optional<u64> seed_of(const Generator& rng) {
  if constexpr (std::is_same_v<typename Generator::key_type, seed>) return rng.seed().value;
  return {};
}

}  // namespace

void bind_cursor(nb::module_& module) {
  module.def("derive", [](u64 parent, u64 label) { return seed{parent}.derive(label).value; });
  nb::class_<cursor>(module, "Cursor")
      .def_static("start",
                  [](std::string_view engine, nb::handle key, u64 which) {
                    return with_engine(engine, [&](auto tag) {
                      using made = generator<typename decltype(tag)::type>;
                      return made{key_from<typename made::key_type>(key), sequence{which}};
                    });
                  })
      .def_static("from_text",
                  [](std::string_view engine, std::string_view text) {
                    return with_engine(engine, [&](auto tag) {
                      return from_string<generator<typename decltype(tag)::type>>(text);
                    });
                  })
      .def_rw("spawned", &cursor::spawned)
      .def(
          "take_labels",
          [](cursor& self, u64 count) { return std::exchange(self.spawned, self.spawned + count); })
      .def_prop_ro("text", reading([](const auto& rng) { return detail::text_form(rng); }))
      .def_prop_ro("engine", reading([](const auto& rng) {
                     return std::decay_t<decltype(rng)>::engine_type::name;
                   }))
      .def_prop_ro("seed", reading([](const auto& rng) { return seed_of(rng); }))
      .def_prop_ro("sequence", reading([](const auto& rng) { return rng.sequence(); }))
      .def_prop_rw("position", reading([](const auto& rng) { return rng.position(); }),
                   [](cursor& self, u64 where) {
                     const auto move = [&](auto& rng) {
                       rng = std::decay_t<decltype(rng)>{rng.key(), sequence{rng.sequence()},
                                                         position{where}};
                     };
                     std::visit(move, self.rng);
                   });
}

}  // namespace gridrand::python
