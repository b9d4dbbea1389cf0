// Single draws, as plain functions that Numba's code calls by their addresses.
#include "draws.hpp"

#include <fill/cpu/float_mode.hpp>
#include <fill/cpu/parallel.hpp>
#include <gridrand/distributions/all.hpp>

#include "../gridrand/_jit/draw.hpp"
#include "arrays.hpp"
#include "law.hpp"
#include "quickest.hpp"

namespace gridrand::python {
namespace {

template <class Result>
using draw_function = Result (*)(any_source*, double, double, double, double, i64, i64, i64,
                                 const table_view*);

// Answers from_parameters with the law's defaults, and sees whether the arguments are those.
struct defaults {
  law_arguments given;
  bool are_given = true;

  template <class T>
  GRIDRAND_FN T operator()(const char* name, T standard, const char* help) {
    are_given = given(name, standard, help) == standard && are_given;
    return standard;
  }
};

// Setting up one of these takes longer than drawing from it, unless the compiler can do that.
template <class Law>
constexpr bool is_cheap = detail::joined<detail::in_reals<uniform>, detail::in_reals<normal>,
                                         detail::in_reals<exponential>>::find<Law>() >= 0;

template <class Law>
GRIDRAND_FN typename Law::result_type draw_once(any_source* source, double a, double b, double c,
                                                double d, i64 i, i64 j, i64 k,
                                                const table_view* table) {
  const law_arguments given{{{a, b, c, d}}, {{i, j, k}}, table};
  if constexpr (is_cheap<Law>) {
    defaults standard{given};
    const Law law = Law::from_parameters(standard);
    if (standard.are_given) return source->draw(law);
  }
  return draw_from<Law>(*source, given, source->is_faulty);
}

template <class Law>
draw_function<typename Law::result_type> function_for() {
  if constexpr (is_cheap<Law>) {
    return quickest<draw_once<Law>>::form();
  } else {
    return draw_once<Law>;
  }
}

// Counts of other types are cut from 64 bits.
template <class Law, class Result = typename Law::result_type>
constexpr bool is_offered =
    detail::type_list<double, float, i64>::find<Result>() >= 0 ||
    detail::type_list<bits<u8>, bits<u32>, bits<u64>, integers<u64>>::find<Law>() >= 0;

// An array with an entry for each value, or with one for all.
template <class T>
struct column {
  const T* values;
  u64 stride;

  explicit column(nb::handle array) : values{data_of<T>(array)}, stride{count_of(array) > 1} {}
  T operator[](u64 i) const { return values[i * stride]; }
};

// `given` has the four reals and then the three wholes. Row r of `out` comes from source r.
template <class Result>
void draw_rows(void* function, lent_sources& from, const nb::list& given, const table_view* table,
               nb::handle out, unsigned threads) {
  if (from.rows.empty()) throw std::runtime_error{"this rng served one call, which has ended"};
  const column<double> a{given[0]}, b{given[1]}, c{given[2]}, d{given[3]};
  const column<i64> i{given[4]}, j{given[5]}, k{given[6]};
  const auto draw = reinterpret_cast<draw_function<Result>>(function);
  const u64 rows = from.rows.size();
  const u64 width = count_of(out) / rows;
  const u64 tasks = detail::threads_for(on_cpu{threads}, std::min(rows, count_of(out) / 16384));
  auto* const values = data_of<Result>(out);
  detail::run_tasks(tasks, tasks, [&](u64 task) {
    const detail::default_float_mode mode;
    for (u64 row = rows * task / tasks; row < rows * (task + 1) / tasks; ++row) {
      for (u64 at = row * width; at < (row + 1) * width; ++at) {
        values[at] = draw(&from.rows[row], a[at], b[at], c[at], d[at], i[at], j[at], k[at], table);
      }
    }
  });
}

struct scalar_law {
  void* function;
  decltype(&draw_rows<double>) fill;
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
  nb::class_<lent_sources>(module, "Sources").def("__len__", [](const lent_sources& self) {
    return self.rows.size();
  });
  nb::class_<scalar_law>(module, "ScalarLaw")
      .def_prop_ro("address", [](const scalar_law& self) { return address_of(self.function); })
      .def(
          "fill",
          [](const scalar_law& self, lent_sources& from, const nb::list& given, weights* table,
             nb::handle out, unsigned threads) {
            const table_view view = table != nullptr ? table->view_on(-1) : table_view{};
            self.fill(self.function, from, given, &view, out, threads);
            return !std::exchange(from.rows[0].is_faulty, false);
          },
          nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());

  const nb::dict laws;
  detail::all_distributions::for_each([&](auto tag) {
    using made = typename decltype(tag)::type;
    using result = typename made::result_type;
    if constexpr (is_offered<made>) {
      laws[nb::make_tuple(made::name, detail::type_name<result>())] =
          scalar_law{reinterpret_cast<void*>(function_for<made>()), draw_rows<result>};
    }
  });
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
