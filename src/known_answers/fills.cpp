#include "fills.hpp"

#include <array>
#include <cstring>
#include <gridrand/fill/portable.hpp>
#include <memory>

#include "host.hpp"

namespace gridrand::known {
namespace {

template <class Table>
catalogue::bound_law bind_with(const catalogue::entry& law, const parameter_list& parameters,
                               const std::shared_ptr<Table>& table) {
  std::vector<catalogue::value> given;
  for (const catalogue::parameter& each : law.parameters) {
    const double number = parameters[static_cast<int>(given.size())];
    std::visit([&](auto type) { given.emplace_back(parameter_as<decltype(type)>(number, *table)); },
               each.standard);
  }
  catalogue::bound_law bound = law.bind(given);
  bound.fill_slice = [table, fill = bound.fill_slice](auto&&... arguments) { fill(arguments...); };
  return bound;
}

template <class... Engines>
catalogue::any_generator generator_among(detail::type_list<Engines...> /*list*/, int engine,
                                         const address& at) {
  using maker = catalogue::any_generator (*)(const address&);
  const std::array<maker, sizeof...(Engines)> makers{[](const address& start) {
    return catalogue::any_generator{generator_at<Engines>(start)};
  }...};
  return makers.at(static_cast<std::size_t>(engine))(at);
}

}  // namespace

catalogue::any_generator generator_at(int engine, const address& at) {
  return generator_among(detail::all_engines{}, engine, at);
}

catalogue::bound_law bind(const catalogue::entry& law, const parameter_list& parameters,
                          const catalogue::any_place& place) {
  const auto table = std::make_shared<weight_table>(table_of(law.name, parameters));
  return has_table(law.name) && std::holds_alternative<on_cuda>(place)
             ? bind_with(law, parameters, std::make_shared<portable<weight_table>>(*table))
             : bind_with(law, parameters, table);
}

u64 digest_of_fill(const answer& known, const catalogue::any_place& place, void* memory,
                   const std::function<std::vector<u8>()>& read) {
  const catalogue::entry& law = catalogue::find(known.law, known.type);
  const catalogue::bound_law bound = known::bind(law, known.parameters, place);
  catalogue::any_generator rng = generator_at(engine_index(known.engine), known.start);
  bound.fill(place, rng, memory, values);
  const std::vector<u8> bytes = read();
  digest sum;
  for (int i = 0; i < values; ++i) {
    u64 bits = 0;
    std::memcpy(&bits, bytes.data() + i * law.bytes, law.bytes);
    sum.add(bits);
  }
  return sum.value();
}

}  // namespace gridrand::known
