#include "rows.hpp"

#include <gridrand/fill/covariance.hpp>
#include <stdexcept>

namespace gridrand::catalogue {
namespace {

// A row law's from_parameters calls one of these two for each of its parameters.
struct row_lister {
  std::vector<row_parameter>& found;

  template <class T>
  row_array<T> operator()(const char* name, row_array<T> none, const char* help) {
    found.push_back({name, help, row_kind::vector, detail::type_name<T>()});
    return none;
  }
  template <class T>
  auto operator()(const char* name, row_array<factor_block<T>> none, const char* help) {
    found.push_back({name, help, row_kind::factor, detail::type_name<T>()});
    return none;
  }
  row_number<u64> operator()(const char* name, row_number<u64> none, const char* help) {
    found.push_back({name, help, row_kind::total, "u64"});
    return none;
  }
  static int columns() { return 0; }
};

struct row_reader {
  const row_arguments& given;
  int next = 0;

  template <class T>
  row_array<T> operator()(const char* /*name*/, row_array<T> read, const char* /*help*/) {
    read.values = static_cast<const T*>(given.items[next].values);
    read.varies = given.items[next++].varies;
    return read;
  }
  row_number<u64> operator()(const char* name, row_number<u64> read, const char* help) {
    read.number = given.items[next].total;
    read.each = (*this)(name, read.each, help);
    return read;
  }
  [[nodiscard]] int columns() const { return given.columns; }
};

template <class Law>
Law law_from(const row_arguments& given) {
  row_reader reader{given};
  return Law::from_parameters(reader);
}

template <class Law>
detail::row_fault fault_in(const row_arguments& given, u64 rows) {
  return detail::first_row_fault<typename Law::sampler>(law_from<Law>(given), rows);
}

template <class Law>
void fill_any_rows(const any_place& place, any_generator& any, const row_arguments& given,
                   void* out, const slice& part) {
  const Law law = law_from<Law>(given);
  auto* const entries = static_cast<typename Law::result_type*>(out);
  std::visit([&](auto where) { detail::fill_row_slice(where, any, law, entries, part); }, place);
}

template <class T>
std::vector<u8> bytes_of(const std::vector<factor_block<T>>& blocks) {
  const auto* first = reinterpret_cast<const u8*>(blocks.data());
  return {first, first + blocks.size() * sizeof blocks[0]};
}

}  // namespace

const std::vector<row_entry>& row_entries() {
  static const std::vector<row_entry> all = [] {
    std::vector<row_entry> made;
    detail::all_row_laws::for_each([&](auto tag) {
      using law = typename decltype(tag)::type;
      using result = typename law::result_type;
      made.push_back({law::name,
                      law::summary,
                      detail::type_name<result>(),
                      sizeof(result),
                      words_per_value<typename law::part_type>,
                      {},
                      fault_in<law>,
                      fill_any_rows<law>});
      row_lister lister{made.back().parameters};
      law::from_parameters(lister);
    });
    return made;
  }();
  return all;
}

const row_entry& find_rows(std::string_view name, std::string_view type) {
  for (const row_entry& each : row_entries()) {
    if (each.name == name && each.type == type) return each;
  }
  throw std::out_of_range{"the library has no " + std::string{name} + " of " + std::string{type}};
}

std::vector<u8> factor_in(std::string_view type, const double* covariance, int columns,
                          double tolerance, bool is_of_floats) {
  return type == "f32"
             ? bytes_of(detail::factor_of<float>(covariance, columns, tolerance, is_of_floats))
             : bytes_of(detail::factor_of<double>(covariance, columns, tolerance, is_of_floats));
}

}  // namespace gridrand::catalogue
