#include "cursor.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <gridrand/entropy.hpp>
#include <optional>
#include <unordered_set>
#include <utility>

#include "module.hpp"
#include "sources.hpp"

namespace gridrand::python {
namespace {

// The GIL guards it. It is never freed, since a generator in a global may outlive it.
std::unordered_set<cursor*>& with_systems_keys() {
  static auto* const all = new std::unordered_set<cursor*>;
  return *all;
}

// Calls make(tag) with the engine of that name.
template <class Make>
catalogue::any_generator with_engine(std::string_view name, const Make& make) {
  std::optional<catalogue::any_generator> made;
  detail::all_engines::for_each([&](auto tag) {
    if (name == decltype(tag)::type::name) made = make(tag);
  });
  if (made) return *made;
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

cursor::cursor(const catalogue::any_generator& start, bool has_systems_key)
    : own_{start}, lent_{start} {
  stand_at(start, has_systems_key);
}

cursor::cursor(const cursor& other) : cursor{other.now(), other.has_systems_key_} {
  spawned = other.spawned;
}

cursor::~cursor() {
  if (has_systems_key_) with_systems_keys().erase(this);
}

void cursor::stand_at(const catalogue::any_generator& place, bool has_systems_key) {
  own_ = lent_ = place;
  go_to(std::visit([](const auto& rng) { return rng.position(); }, place));
  if (has_systems_key_) with_systems_keys().erase(this);
  if (has_systems_key) with_systems_keys().insert(this);
  has_systems_key_ = has_systems_key;
}

void cursor::go_to(u64 where) {
  position_ = where;
  is_just_placed_ = true;
}

// To go back in one's own sequence does not bring back the children that are already out.
void cursor::go_to(const cursor& other) {
  const auto start_of = [](const cursor& each) {
    return std::visit(
        [](const auto& rng) {
          return detail::text_form(
              std::decay_t<decltype(rng)>{rng.key(), sequence{rng.sequence()}});
        },
        each.own_);
  };
  spawned = std::max(start_of(*this) == start_of(other) ? spawned : 0, other.spawned);
  stand_at(other.now(), other.has_systems_key_);
}

void cursor::renew_systems_keys() {
  for (cursor* const each : with_systems_keys()) {
    std::visit(
        [](auto& rng) {
          if constexpr (detail::is_secret<typename std::decay_t<decltype(rng)>::engine_type>) {
            rng = std::decay_t<decltype(rng)>{secret_key_from_os(), sequence{rng.sequence()}};
          }
        },
        each->own_);
    each->lent_ = each->own_;
  }
}

u64 cursor::take_labels(u64 count) {
  refuse_replay();
  if (count > (u64{1} << 63) - std::min(spawned, u64{1} << 63)) {
    throw std::out_of_range{"a generator has at most 2**63 children"};
  }
  return std::exchange(spawned, spawned + count);
}

cursor cursor::split() {
  if (borrowed && !has_rows) {
    auto& sources = nb::cast<lent_sources&>(borrowed).rows;
    if (sources.empty()) throw std::runtime_error{"this rng served one call, which has ended"};
    return cursor{sources[0].split()};
  }
  const auto words_for = [](const auto& rng) -> u64 { return seed_of(rng) ? 4 : 8; };
  catalogue::any_generator child = own_;
  take_on_host(1, std::visit(words_for, own_), [&](catalogue::any_generator& parent) {
    std::visit([&](auto& rng) { child = rng.split(); }, parent);
  });
  return cursor{child, has_systems_key_};
}

void cursor::refuse_replay() {
  const i64 pass = recomputing_pass();
  if (std::exchange(is_just_placed_, false)) replayed_in_ = pass;
  if (pass >= 0 && pass != replayed_in_) {
    throw std::runtime_error{
        "this generator has moved on since the forward pass, so a checkpointed layer would get "
        "other noise and wrong gradients: make it inside the layer, as by rng.derive(step)"};
  }
}

void bind_cursor(nb::module_& module) {
  module.def("derive", [](u64 parent, u64 label) { return seed{parent}.derive(label).value; });
  module.def("derive", [](u64 parent, u64 a, u64 b) { return seed{parent}.derive(a, b).value; });
  module.def("derive",
             [](u64 parent, u64 a, u64 b, u64 c) { return seed{parent}.derive(a, b, c).value; });
  module.def("after_fork", [] {
    forget_late_faults();
    cursor::renew_systems_keys();
  });
  const nb::dict engines;
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    engines[engine::name] = detail::is_secret<engine>;
  });
  module.attr("is_secret") = engines;
  nb::class_<cursor>(module, "Cursor")
      .def_static(
          "start",
          [](std::string_view engine, nb::handle key, u64 which, bool has_systems_key) {
            const auto start = [&](auto tag) {
              using made = generator<typename decltype(tag)::type>;
              return made{key_from<typename made::key_type>(key), sequence{which}};
            };
            return cursor{with_engine(engine, start), has_systems_key};
          },
          nb::arg(), nb::arg(), nb::arg(), nb::arg("has_systems_key") = false)
      .def_static("from_text",
                  [](std::string_view engine, std::string_view text) {
                    u64 spawned = 0;
                    cursor made{with_engine(engine, [&](auto tag) {
                      return detail::read_text_form<generator<typename decltype(tag)::type>>(
                          text, spawned);
                    })};
                    made.spawned = spawned;
                    return made;
                  })
      .def("borrow",
           [](cursor& self, nb::object sources, bool has_rows) {
             self.borrowed = std::move(sources);
             self.has_rows = has_rows;
           })
      .def("copy", [](const cursor& self) { return self; })
      .def("go_to", [](cursor& self, const cursor& other) { self.go_to(other); })
      .def_prop_ro("has_systems_key", &cursor::has_systems_key)
      .def_rw("spawned", &cursor::spawned)
      .def("split", &cursor::split)
      .def("take_labels", &cursor::take_labels)
      .def_prop_ro("text",
                   [](const cursor& self) {
                     return std::visit(
                         [&](const auto& rng) { return detail::text_form(rng, self.spawned); },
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
