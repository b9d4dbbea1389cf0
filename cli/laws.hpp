// The library's lists of engines and distributions, with their types erased for the command line.
#pragma once

#include <cstddef>
#include <functional>
#include <gridrand/fill.hpp>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "formats.hpp"

namespace gridrand::cli {

template <class... Engines>
using generator_of_any = std::variant<generator<Engines>...>;
using any_generator = detail::all_engines::apply<generator_of_any>;
using any_place = std::variant<on_cpu, on_cuda>;

/// A distribution with its parameters set.
using filler = std::function<void(any_place, any_generator, void* out, std::size_t count)>;

/// The text of each parameter that was given, by its flag.
using arguments = std::map<std::string, std::string>;

struct parameter {
  std::string flag;
  std::string help;
  std::string default_text;
};

/// One distribution in one type.
struct law {
  std::string name;
  std::string summary;
  value_type type;
  u64 words;
  std::vector<parameter> parameters;
  filler (*bind)(const arguments&);  // throws usage_error for a bad parameter
};

const std::vector<law>& all_laws();

/// An empty `type` asks for the law's default. Throws usage_error, listing what there is.
const law& find_law(const std::string& name, const std::string& type);

}  // namespace gridrand::cli
