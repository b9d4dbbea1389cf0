#include "distribution.hpp"

#include <utility>

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <fill/cpu/float_mode.hpp>

#include "arrays/operand.hpp"
#include "module.hpp"
#include "sources.hpp"
#include "wording.hpp"

namespace gridrand::python {
namespace {

// Repeats along the first and the last axes take no memory; those in between are copied.
parameter_array spread(operand& given, const array_place& at, const shape& whole) {
  const shape& own = given.lengths();
  const int missing = whole.rank - own.rank;
  int first = missing;
  int end = whole.rank;
  while (first < end && own.lengths[first - missing] == 1) ++first;
  while (first < end && own.lengths[end - 1 - missing] == 1) --end;
  shape kept = own;
  std::copy(whole.lengths + first, whole.lengths + end, kept.lengths + (first - missing));
  const u64 repeat = shape{whole.lengths + end, whole.rank - end}.count();
  const value_type* const type = given.wide_type();
  return {given.laid_out(at, type, kept), std::max<u64>(repeat, 1), kept.count(), type == float32};
}

class call {
 public:
  call(const distribution& law, const draw_request& request)
      : law_{law},
        request_{request},
        to_{request.out},
        type_{to_.choose_type(law.offer, request.dtype)},
        index_{law.entries[type_]},
        entry_{catalogue::entries()[index_]},
        each_{each_of(index_)},
        count_{entry_.parameters.size()} {
    parameters_.follows_numpy = law.follows_numpy;
    for (std::size_t i = 0; i < count_; ++i) {
      std::visit([&](auto standard) { read(i, standard); }, entry_.parameters[i].standard);
    }
  }

  nb::object draw() {
    const bool is_number =
        request_.size.is_none() && request_.part.is_none() && to_.is_new() && !has_arrays_;
    const value_type* const type = law_.offer[type_];
    const value_type* const stored = law_.stored[type_];
    if (is_number && !request_.from.borrowed && type->number != NPY_BOOL) {
      if (stored == float64) return one<double>();
      if (stored == float32) return one<float>();
      if (stored == int64) return one<i64>();
      if (stored->number == NPY_INT32) return one<i32>();
      if (!stored->is_real()) return one<u64>();  // a narrower value is its first bytes
    }
    const bool has_own_shape = has_arrays_ && request_.size.is_none() && to_.is_new();
    to_.measure(request_.size, request_.part,
                has_own_shape ? common_shape(given_, count_) : shape{});
    for (std::size_t i = 0; i < count_; ++i) given_[i].require_fit(to_.lengths());
    if (void* const only = to_.only_value(stored);
        only != nullptr && !has_arrays_ && !request_.from.borrowed) {
      write_one(only);
      return to_.close();
    }
    nb::object made = request_.from.borrowed ? from_sources() : from_cursor();
    if (!is_number) return made;
    // A replay must round as the compiled function does.
    return type == float32 ? nb::object{made[nb::tuple()]} : made.attr("item")();
  }

 private:
  template <class T>
  void read(std::size_t i, T value) {
    const nb::handle given = request_.given[i];
    u64& bits = parameters_.items.items[i].scalar;
    if constexpr (std::is_same_v<T, table_view>) {
      table_ = &nb::cast<weights&>(given);
    } else if constexpr (std::is_same_v<T, interval>) {
      bits = static_cast<u64>(interval_named(given));
    } else {
      operand& own = given_[i];
      own.read(law_.names[i].c_str(), given, std::is_integral_v<T>, law_.offer[type_]);
      has_arrays_ |= own.is_array();
      if (own.is_array()) return;
      detail::conditional<std::is_integral_v<T>, T, double> number = value;
      if (!nb::try_cast(own.number(), number)) {
        throw std::invalid_argument{law_.names[i] + " is negative, or does not fit its type"};
      }
      if constexpr (std::is_integral_v<T>) {
        bits = static_cast<u64>(number);
      } else {
        bits = lane::as_bits(number);
      }
    }
  }

  // Spreads the arrays over `whole`, beside `at`. Returns whether one of them meets the output.
  bool lay_out(const array_place& at, const shape& whole, bool host_only = false) {
    bool meets = false;
    for (std::size_t i = 0; i < count_; ++i) {
      if (!given_[i].is_array() || (host_only && given_[i].is_on_gpu())) continue;
      const parameter_array& made = parameters_.items.items[i] = spread(given_[i], at, whole);
      meets |= to_.meets(made.values, made.period * (made.holds_floats ? 4 : 8));
    }
    return meets;
  }

  // It needs no GIL.
  void refuse(const element_fault& found, const shape& whole) const {
    if (found.message == nullptr) return;
    const reworded said{found.message, entry_.parameters, law_.labels};
    std::string text = said.text;
    const char* joint = "; see ";
    for (const std::size_t i : said.named) {
      if (!given_[i].is_array() || given_[i].is_on_gpu()) continue;
      text += std::exchange(joint, " and ") + law_.labels[i] +
              given_[i].lengths().index_of(found.element, whole);
    }
    throw std::invalid_argument{text};
  }

  // What is on the host is at fault only if no stand-in for what is on a GPU makes it right.
  // NOLINTNEXTLINE(misc-no-recursion): once for each parameter
  [[nodiscard]] element_fault fault_of(parameter_arrays tried, u64 count, std::size_t i = 0) const {
    while (i < count_ && !given_[i].is_on_gpu()) ++i;
    if (i == count_) return each_.fault(tried, count);
    element_fault first;
    for (const u64 bits : stand_ins_for(entry_.parameters[i])) {
      tried.items.items[i].scalar = bits;
      const element_fault found = fault_of(tried, count, i + 1);
      if (found.message == nullptr) return found;
      if (first.message == nullptr) first = found;
    }
    return first;
  }

  void check_on_host() {
    const shape common = common_shape(given_, count_, true);
    lay_out({}, common, true);
    std::optional<released_gil> released;
    if (common.count() > cursor::few_words) released.emplace();
    refuse(fault_of(parameters_, common.count()), common);
  }

  // The library's own fill, unless the numbers allow only one value.
  [[nodiscard]] std::optional<catalogue::bound_law> bound_on(int gpu) const {
    const table_view table = table_ != nullptr ? table_->view_on(gpu) : table_view{};
    auto bound = bind_numbers(index_, parameters_, table);
    if (bound) refuse({bound->fault}, {});
    return bound;
  }

  template <class T>
  nb::object one() {
    T value{};
    write_one(&value);
    return nb::cast(value);
  }

  // In scalar code, which is ready sooner than a fill.
  void write_one(void* value) {
    if (const auto bound = each_.map == nullptr ? bound_on(-1) : std::nullopt) {
      request_.from.take_on_host(1, bound->words, [&](catalogue::any_generator& rng) {
        bound->fill(on_cpu{1}, rng, value, 1);
      });
      return;
    }
    refuse(each_.fault(parameters_, 1), {});
    request_.from.take_on_host(1, each_.words, [&](catalogue::any_generator& any) {
      std::visit(
          [&](auto& rng) {
            const auto source = detail::cpu_source::of(rng);
            u32 words[detail::most_words_per_value];
            for (u64 i = 0; i < each_.words; ++i) words[i] = rng();
            const detail::default_float_mode mode;
            each_.map(&parameters_,
                      {words, value, 1, law_.stored[type_]->bytes, 0, {&source, source.position}});
          },
          any);
    });
  }

  nb::object from_cursor() {
    const array_place& at = to_.place();
    const shape& whole = to_.lengths();
    at.refuse_capture();  // a fill would too, but only after the copies that spoil the graph
    const current_gpu scope{at.gpu};
    const auto bound = has_arrays_ ? std::nullopt : bound_on(at.gpu);
    if (has_arrays_) check_on_host();
    // A fill may store an element before it is done with that element's parameters.
    const bool is_also_read = lay_out(at, whole);
    const destination to = to_.open(law_.stored[type_], request_.threads, false, is_also_read);
    request_.from.fill(
        to, bound ? bound->words : each_.words, [&](auto& rng, void* out, u64 first) {
          if (bound) return bound->fill_slice(to.place, rng, out, to.pitch, to.slice_from(first));
          each_.fill_slice(to.place, rng, parameters_, out, to.pitch, to.slice_from(first));
          parameters_.first += to.rows * to.columns;
        });
    return to_.close();
  }

  // The driver's sources give their values on the host, and counts of most types in 64 bits.
  nb::object from_sources() {
    auto& sources = nb::cast<lent_sources&>(request_.from.borrowed);
    const shape& whole = to_.lengths();
    const auto rows = static_cast<npy_intp>(sources.rows.size());
    if (!request_.part.is_none()) throw nb::type_error("this rng cannot make a part");
    if (rows == 0) throw std::runtime_error{"this rng served one call, which has ended"};
    if (request_.from.has_rows && (whole.rank == 0 || whole.lengths[0] != rows)) {
      throw std::invalid_argument{
          "under this method a draw needs a row for each of the n = " + std::to_string(rows) +
          " samples, as size=(n, ...) gives; its shape is " + whole.text()};
    }
    const std::size_t type = source_functions_of(index_).fill != nullptr ? type_ : 0;
    if (type != type_ && law_.stored[type_]->is_real()) {
      throw nb::type_error("under this method these values come as float64, float32");
    }
    for (operand& each : given_) each.copy_to_host();
    if (each_.words != 0) check_on_host();
    lay_out({}, whole);
    const source_functions& draws = source_functions_of(law_.entries[type]);
    const nb::object made = new_array(whole, law_.stored[type]->number);
    if (!draws.fill(entry_, law_.follows_numpy ? draws.as_in_numpy : draws.as_in_library, sources,
                    parameters_, table_ != nullptr ? table_->view_on(-1) : table_view{},
                    data_of(made), whole.count(), request_.threads)) {
      std::string method = entry_.name;
      std::replace(method.begin(), method.end(), '-', '_');
      throw std::invalid_argument{"the table was not made for " + method};
    }
    return to_.assign(made);
  }

  const distribution& law_;
  const draw_request& request_;
  output to_;
  std::size_t type_;
  std::size_t index_;
  const catalogue::entry& entry_;
  const each_functions& each_;
  std::size_t count_;  // of parameters
  operand given_[most_parameters];
  parameter_arrays parameters_;
  weights* table_ = nullptr;
  bool has_arrays_ = false;
};

// `narrow` maps a type that the library lacks to the one whose values it takes.
void describe(distribution* self, std::string_view name, std::vector<std::string> names,
              std::vector<std::string> labels, const nb::dict& narrow, bool follows_numpy) {
  new (self) distribution{{}, {}, {}, std::move(names), std::move(labels), follows_numpy};
  const auto add = [&](const value_type* offered, const catalogue::entry& entry) {
    if (entry.parameters.size() > most_parameters) {
      throw std::logic_error{entry.name + " has more parameters than most_parameters"};
    }
    self->offer.add(offered);
    self->entries.push_back(&entry - catalogue::entries().data());
    self->stored.push_back(type_named(entry.type));
  };
  for (const catalogue::entry& each : catalogue::entries()) {
    if (each.name == name) add(type_named(each.type), each);
  }
  for (const auto& [offered, stored] : narrow) {
    add(type_named(nb::cast<std::string_view>(offered)),
        catalogue::find(name, nb::cast<std::string_view>(stored)));
  }
}

}  // namespace

nb::object distribution::draw(const draw_request& request) const {
  return call{*this, request}.draw();
}

void bind_distributions(nb::module_& module) {
  const auto any = nb::arg().none();
  nb::class_<distribution>(module, "Distribution")
      .def("__init__", describe, nb::arg(), nb::arg(), nb::arg(), nb::arg(),
           nb::arg("follows_numpy") = true)
      .def_prop_ro("types", [](const distribution& self) { return self.offer.names(); })
      .def(
          "chosen_type",
          [](const distribution& self, nb::handle dtype, nb::handle out) -> nb::object {
            return self.offer.names()[self.offer.choose(dtype, out, nullptr)];
          },
          any, any)
      .def(
          "draw",
          [](const distribution& self, cursor& from, unsigned threads, const nb::tuple& given,
             nb::handle size, nb::handle dtype, nb::handle out, nb::handle part) {
            draw_request request{from, threads, {}, size, dtype, out, part};
            for (std::size_t i = 0; i < given.size(); ++i) request.given.at(i) = given[i];
            return self.draw(request);
          },
          nb::arg(), nb::arg(), nb::arg(), any, any, any, any);
}

}  // namespace gridrand::python
