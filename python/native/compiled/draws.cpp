// Single draws, as plain functions that Numba's code calls by their addresses.
#include <nanobind/stl/string.h>

#include "arrays/numpy.hpp"
#include "distributions/sources.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

struct scalar_law {
  std::uintptr_t address;
  const catalogue::entry* entry;

  [[nodiscard]] nb::list kinds() const {
    nb::list found;
    for (const catalogue::parameter& each : entry->parameters) {
      const auto kind_of = [](auto value) -> const char* {
        if (std::is_same_v<decltype(value), table_view>) return "table";
        return std::is_floating_point_v<decltype(value)> ? "real" : "whole";
      };
      found.append(std::visit(kind_of, each.standard));
    }
    return found;
  }
};

// What gridrand.jit.generator gives on the CPU. Numba allocates it, and never moves it.
class own_generator {
 public:
  template <class Engine>
  static void start(void* room, u64 key, u64 which, u64 first) {
    new (room) own_generator{generator<Engine>{seed{key}, sequence{which}, position{first}}};
  }
  static u64 position_of(const own_generator* self) { return self->window_.position(); }

 private:
  template <class Engine>
  explicit own_generator(const generator<Engine>& rng) : window_{rng, words_, std::size(words_)} {}

  any_source source_{&window_};  // first, so that a draw takes this object's address
  word_window window_;
  u32 words_[192];  // whole batches of any instruction set's Philox
};

}  // namespace

void bind_draws(nb::module_& module) {
  nb::class_<lent_sources>(module, "Sources")
      .def("__len__", [](const lent_sources& self) { return self.rows.size(); })
      .def_prop_ro("address",
                   [](const lent_sources& self) { return address_of(self.rows.data()); });
  nb::class_<scalar_law>(module, "ScalarLaw")
      .def_ro("address", &scalar_law::address)
      .def_prop_ro("kinds", &scalar_law::kinds);

  const nb::dict laws;
  std::size_t index = 0;
  for (const catalogue::entry& each : catalogue::entries()) {
    if (void* const function = source_functions_of(index++).as_in_numpy) {
      laws[nb::make_tuple(each.name, each.type)] = scalar_law{address_of(function), &each};
    }
  }
  module.attr("scalar_laws") = laws;

  const nb::dict engines;
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    if constexpr (!detail::is_secret<engine>) {
      engines[engine::name] =
          nb::make_tuple(sizeof(own_generator), address_of(&own_generator::start<engine>),
                         address_of(&own_generator::position_of));
    }
  });
  module.attr("scalar_engines") = engines;
}

}  // namespace gridrand::python
