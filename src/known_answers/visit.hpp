// From the names in a known answer to the library's types.
#pragma once

#include <gridrand/gridrand.hpp>
#include <known_answers/table.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gridrand::known {

inline std::string describe(const answer& known) {
  return "known answer " + std::to_string(&known - answers) + " (" + known.engine + ' ' +
         known.law + ' ' + known.type + "): released values may never change";
}

/// Calls visitor(type_tag<Engine>{}, type_tag<Distribution>{}).
template <class Visitor>
void visit(const answer& known, const Visitor& visitor) {
  bool found = false;
  detail::all_engines::for_each([&](auto engine) {
    detail::all_distributions::for_each([&](auto law) {
      using distribution = typename decltype(law)::type;
      if (std::string_view{known.engine} == decltype(engine)::type::name &&
          std::string_view{known.law} == distribution::name &&
          std::string_view{known.type} == detail::type_name<typename distribution::result_type>()) {
        found = true;
        visitor(engine, law);
      }
    });
  });
  if (!found) throw std::logic_error{"the library lacks " + describe(known)};
}

}  // namespace gridrand::known
