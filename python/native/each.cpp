#include "each.hpp"

#include <gridrand/fill.hpp>
#include <type_traits>
#include <vector>

namespace gridrand::python {
namespace {

// Answers a law's from_parameters for one element.
class element_reader {
 public:
  GRIDRAND_FN element_reader(const parameter_arrays& given, u64 element)
      : next_{given.items.items}, element_{given.first + element} {}

  template <class T>
  GRIDRAND_FN T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    const parameter_array& from = *next_++;
    u64 bits = from.scalar;
    if (from.values != nullptr) {
      u64 index = from.repeat == 1 ? element_ : element_ / from.repeat;
      if (index >= from.period) index %= from.period;
      if constexpr (std::is_floating_point_v<T>) {
        if (from.holds_floats) return static_cast<const float*>(from.values)[index];
      }
      bits = static_cast<const u64*>(from.values)[index];
    }
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(lane::as_real(bits));
    } else {
      return static_cast<T>(bits);
    }
  }

 private:
  const parameter_array* next_;
  u64 element_;
};

template <class Law>
struct laws_from_arrays {
  parameter_arrays given;

  GRIDRAND_FN auto operator()(u64 element) const {
    element_reader reader{given, element};
    return detail::with_fixed_words(Law::from_parameters(reader));
  }
};

template <class Law>
const char* first_fault(const parameter_arrays& given, u64 count) {
  for (u64 i = 0; i < count; ++i) {
    if (const char* fault = detail::fault_of(laws_from_arrays<Law>{given}(i))) return fault;
  }
  return nullptr;
}

template <class Law>
void fill_each_slice(const catalogue::any_place& place, catalogue::any_generator& any,
                     const parameter_arrays& given, void* out, std::size_t pitch,
                     const slice& part) {
  const auto fill = [&](auto where, auto& rng) {
    detail::fill_region(where, rng, laws_from_arrays<Law>{given},
                        static_cast<typename Law::result_type*>(out), pitch, part);
  };
#if defined(__CUDACC__)
  std::visit(fill, place, any);
#else
  std::visit([&](auto& rng) { fill(std::get<on_cpu>(place), rng); }, any);
#endif
}

template <template <class> class Family, class Law>
constexpr bool is_a = std::is_same_v<Law, Family<typename Law::result_type>>;

template <class Law>
each_functions functions_of() {
  if constexpr (is_a<categorical, Law> || is_a<bits, Law>) {
    return {};
  } else {
    return {words_per_value<detail::law_of_element<laws_from_arrays<Law>>>, first_fault<Law>,
            fill_each_slice<Law>};
  }
}

}  // namespace

const each_functions& each_of(std::size_t index) {
  static const std::vector<each_functions> all = [] {
    std::vector<each_functions> made;
    detail::all_distributions::for_each(
        [&](auto tag) { made.push_back(functions_of<typename decltype(tag)::type>()); });
    return made;
  }();
  return all.at(index);
}

}  // namespace gridrand::python
