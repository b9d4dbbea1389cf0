#include "catalogue.hpp"

#include <gridrand/fill.hpp>
#include <stdexcept>

namespace gridrand::catalogue {
namespace {

// A distribution's from_parameters calls one of these two for each of its parameters.
struct parameter_lister {
  std::vector<parameter>& found;

  template <class T>
  GRIDRAND_OUT_OF_LINE T operator()(const char* name, T standard, const char* help) {
    found.push_back({name, help, value{std::in_place_type<T>, standard}});
    return standard;
  }
};

struct parameter_reader {
  const std::vector<value>& given;
  std::size_t next = 0;

  template <class T>
  T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    return std::get<T>(given.at(next++));
  }
};

template <class Distribution>
bound_law bind(const std::vector<value>& given) {
  parameter_reader reader{given};
  const auto law = Distribution::from_parameters(reader);
  return {static_cast<u64>(words_of(law)), detail::fault_of(law),
          [law](const any_place& place, any_generator& rng, void* out, std::size_t pitch,
                const slice& part) {
            auto* values = static_cast<typename Distribution::result_type*>(out);
            const auto* cpu = std::get_if<on_cpu>(&place);
            cpu != nullptr ? fill_slice(*cpu, rng, law, values, pitch, part)
                           : fill_slice(std::get<on_cuda>(place), rng, law, values, pitch, part);
          }};
}

GRIDRAND_OUT_OF_LINE void name(entry& made, const char* own, const char* summary,
                               const char* type) {
  made.name = own;
  made.summary = summary;
  made.type = type;
}

template <class Distribution>
void describe(entry& made) {
  using result = typename Distribution::result_type;
  name(made, Distribution::name, Distribution::summary, detail::type_name<result>());
  made.bytes = sizeof(result);
  made.bind = bind<Distribution>;
  parameter_lister lister{made.parameters};
  Distribution::from_parameters(lister);
}

}  // namespace

const std::vector<entry>& entries() {
  static const std::vector<entry> all = [] {
    std::vector<entry> made;
    detail::all_distributions::for_each(
        [&](auto tag) { describe<typename decltype(tag)::type>(made.emplace_back()); });
    return made;
  }();
  return all;
}

const entry& find(std::string_view name, std::string_view type) {
  for (const entry& each : entries()) {
    if (each.name == name && each.type == type) return each;
  }
  throw std::out_of_range{"the library has no " + std::string{name} + " of " + std::string{type}};
}

}  // namespace gridrand::catalogue
