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
  std::optional<catalogue::any_generator> made;
  detail::all_engines::for_each([&](auto tag) {
    if (name == decltype(tag)::type::name) made = make(tag);
  });
  if (made) return cursor{*made};
  std::string names;
  detail::all_engines::for_each([&](auto tag) { (names += ", ") += decltype(tag)::type::name; });
  throw std::invalid_argument{"the engine must be one of " + names.substr(2)};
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
  return [read](const cursor& self) { return std::visit(read, self.source()); };
}

template <class Generator>
std::optional<u64> seed_of(const Generator& rng) {
  if constexpr (std::is_same_v<typename Generator::key_type, seed>) return rng.seed().value;
  return {};
}

}  // namespace

catalogue::any_generator cursor::now() const {
  catalogue::any_generator made = own_;
  std::visit([&](auto& rng) { catch_up(rng, position_); }, made);
  return made;
}

void cursor::go_to(const catalogue::any_generator& place) {
  own_ = lent_ = place;
  position_ = std::visit([](const auto& rng) { return rng.position(); }, place);
}

void bind_cursor(nb::module_& module) {
  module.def("derive", [](u64 parent, u64 label) { return seed{parent}.derive(label).value; });
  const nb::dict engines;
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    engines[engine::name] = detail::is_secret<engine>;
  });
  module.attr("is_secret") = engines;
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
      .def(nb::init<const cursor&>())
      .def("copy", [](const cursor& self) { return self; })
      .def("go_to", [](cursor& self, const cursor& other) { self.go_to(other.now()); })
      .def_rw("spawned", &cursor::spawned)
      .def(
          "take_labels",
          [](cursor& self, u64 count) { return std::exchange(self.spawned, self.spawned + count); })
      .def_prop_ro("text",
                   [](const cursor& self) {
                     return std::visit([](const auto& rng) { return detail::text_form(rng); },
                                       self.now());
                   })
      .def_prop_ro("engine", reading([](const auto& rng) {
                     return std::decay_t<decltype(rng)>::engine_type::name;
                   }))
      .def_prop_ro("seed", reading([](const auto& rng) { return seed_of(rng); }))
      .def_prop_ro("sequence", reading([](const auto& rng) { return rng.sequence(); }))
      .def_prop_rw("position", &cursor::position,
                   [](cursor& self, u64 where) { self.go_to(where); });
}

}  // namespace gridrand::python
