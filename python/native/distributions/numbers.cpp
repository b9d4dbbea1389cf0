// Parameters that are plain numbers, for which the library has its tuned fills.
#include <nanobind/stl/string.h>

#include <gridrand/fill.hpp>
#include <stdexcept>

#include "../../gridrand/_distributions/conventions.hpp"
#include "distribution.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

constexpr const char* interval_names[] = {"closed-open", "open-closed", "open"};

template <class Law>
std::optional<catalogue::bound_law> bound_to(const Law& law) {
  if constexpr (may_be_point<Law>) {
    return law.is_point() ? std::nullopt : bound_to(law.law());
  } else {
    const auto fill = [law](const catalogue::any_place& place, catalogue::any_generator& rng,
                            void* out, std::size_t pitch, const slice& part) {
      auto* const values = static_cast<typename Law::result_type*>(out);
      std::visit([&](auto where) { fill_slice(where, rng, law, values, pitch, part); }, place);
    };
    return catalogue::bound_law{words_per_value<Law>, law.check(), fill};
  }
}

using binder = std::optional<catalogue::bound_law> (*)(element_reader&);

nb::object default_of(const catalogue::parameter& wanted) {
  const auto as_object = [](auto value) -> nb::object {
    if constexpr (std::is_same_v<decltype(value), table_view>) {
      return nb::none();
    } else if constexpr (std::is_same_v<decltype(value), interval>) {
      return nb::str{interval_names[static_cast<int>(value)]};
    } else {
      return nb::cast(value);
    }
  };
  return std::visit(as_object, wanted.standard);
}

}  // namespace

std::optional<catalogue::bound_law> bind_numbers(std::size_t index, const parameter_arrays& given,
                                                 const table_view& table) {
  static const std::vector<binder> by_convention = [] {
    std::vector<binder> made;
    detail::all_distributions::for_each([&](auto tag) {
      using own = convention<typename decltype(tag)::type>;
      made.push_back(nullptr);
      if constexpr (own::exists) {
        made.back() = [](element_reader& get) { return bound_to(own::read(get)); };
      }
    });
    return made;
  }();
  element_reader get{given, 0};
  if (by_convention[index] != nullptr) return by_convention[index](get);
  const catalogue::entry& entry = catalogue::entries()[index];
  std::vector<catalogue::value> values;
  values.reserve(entry.parameters.size());
  const auto read = [&](auto& value) {
    if constexpr (std::is_same_v<decltype(value), table_view&>) {
      value = table;
    } else {
      value = get("", value, "");
    }
  };
  for (const auto& each : entry.parameters) std::visit(read, values.emplace_back(each.standard));
  return entry.bind(values);
}

std::vector<u64> stand_ins_for(const catalogue::parameter& unknown) {
  const auto around = [](auto standard) {
    std::vector<u64> bits;
    if constexpr (std::is_floating_point_v<decltype(standard)>) {
      for (const double each : {double{standard}, 0.0, 1.0, 1e-6, 1e38, -1e38, 1e307, -1e307}) {
        bits.push_back(lane::as_bits(each));
      }
    } else if constexpr (std::is_integral_v<decltype(standard)>) {
      constexpr u64 ample_count = 4'000'000'000'000'000;  // two of them are still a count
      bits = {static_cast<u64>(standard), 0, ample_count, ~u64{0} >> 1, u64{1} << 63};
    }
    return bits;
  };
  return std::visit(around, unknown.standard);
}

interval interval_named(nb::handle name) {
  for (int i = 0; i < 3 && PyUnicode_Check(name.ptr()); ++i) {
    if (PyUnicode_CompareWithASCIIString(name.ptr(), interval_names[i]) == 0) {
      return static_cast<interval>(i);
    }
  }
  throw std::invalid_argument{"interval must be one of closed-open, open-closed, open"};
}

void bind_catalogue(nb::module_& module) {
  nb::enum_<interval>(module, "Interval")
      .value("closed_open", interval::closed_open)
      .value("open_closed", interval::open_closed)
      .value("open", interval::open);

  const nb::dict listed;
  for (const catalogue::entry& entry : catalogue::entries()) {
    const nb::dict defaults;
    for (const auto& each : entry.parameters) defaults[each.name.c_str()] = default_of(each);
    listed.attr("setdefault")(entry.name, nb::dict{})[entry.type.c_str()] = defaults;
  }
  module.attr("catalogue") = listed;
}

}  // namespace gridrand::python
