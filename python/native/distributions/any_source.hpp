// A generator, or any of the driver's sources, with its type erased. So each law is compiled once
// for compiled Python to call, and not once for each engine and method.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/distributions/bits.hpp>
#include <tuple>

#include "word_window.hpp"

namespace gridrand::python {

struct any_retries {
  const void* stream;
  words<detail::retry_block_words> (*block_of)(const void* stream, u64 later, u32 number);
  u64 later = 0;

  [[nodiscard]] auto block(u32 number) const { return block_of(stream, later, number); }
  [[nodiscard]] any_retries after(u64 count) const { return {stream, block_of, later + count}; }
};

/// Stands for any law with this input. A source treats the two alike, since it looks at no more.
template <class Input>
struct stand_in {
  using input_type = Input;
  using result_type = bool;
  static constexpr bool resolves = true;

  void* work;
  void (*call)(void* work, const Input& input, const any_retries& retries);

  template <class Retries>
  bool resolve(const Input& input, const Retries& retries) const {
    const auto block_of = [](const void* stream, u64 later, u32 number) {
      return static_cast<const Retries*>(stream)->after(later).block(number);
    };
    call(work, input, {&retries, block_of});
    return true;
  }
};

class any_source {
 public:
  template <class Source>
  explicit any_source(Source* source) : source_{source}, calls_{&calls_of<Source>} {}

  template <class Law>
  GRIDRAND_FN typename Law::result_type draw(const Law& law) {
    if constexpr (detail::has_forms<Law>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else if constexpr (detail::maps_one_input<Law>()) {
      using input = typename Law::input_type;
      auto* const window = as<word_window>();
      const input own =
          window != nullptr ? detail::read_input<input>(*window) : pass(bits<input>{});
      return detail::try_once(law, own).value;
    } else {
      using input = typename Law::input_type;
      typename Law::result_type value{};
      auto work = [&](const input& own, const any_retries& retries) {
        value = detail::evaluate(law, own, retries);
      };
      using flat = typename flattened<input>::type;
      pass(stand_in<flat>{&work, [](void* to_do, const flat& own, const any_retries& retries) {
                            (*static_cast<decltype(work)*>(to_do))(detail::bit_cast<input>(own),
                                                                   retries);
                          }});
      return value;
    }
  }

  /// The source, if it has that type. A draw from it needs no call.
  template <class Source>
  [[nodiscard]] GRIDRAND_FN Source* as() const {
    return calls_ == &calls_of<Source> ? static_cast<Source*>(source_) : nullptr;
  }

  GRIDRAND_FN generator<> split() { return detail::child_of<philox>(*this, {}); }

  /// In bytes. Compiled Python reads the flag after each draw.
  static std::ptrdiff_t place_of_fault() {
    const any_source some{static_cast<word_window*>(nullptr)};
    return reinterpret_cast<const char*>(&some.is_faulty) - reinterpret_cast<const char*>(&some);
  }

  bool is_faulty = false;  // whether a draw had a wrong parameter

 private:
  template <class Word, int Count = 1>
  struct flattened {
    using type = array<Word, Count>;
  };
  template <class Inner, int Length, int Count>
  struct flattened<array<Inner, Length>, Count> : flattened<Inner, Length * Count> {};

  template <class Law>
  using drawer = typename Law::result_type (*)(void*, Law);
  template <class Word, int... Counts>
  using stand_ins = detail::type_list<stand_in<array<Word, Counts>>...>;
  // A law with an input of another length does not compile until that is added.
  using passed = detail::joined<detail::type_list<bits<u32>, bits<u64>>,
                                stand_ins<u32, 1, 2, 3, 4, 5, 7>, stand_ins<u64, 1, 2, 3, 4, 5, 7>>;
  template <class... Laws>
  struct drawers {
    template <class Source>
    static constexpr drawers of() {
      return {{draw_from<Source, Laws>...}};
    }

    std::tuple<drawer<Laws>...> each;
  };
  using calls = passed::apply<drawers>;

  template <class Source, class Law>
  static typename Law::result_type draw_from(void* source, Law law) {
    return static_cast<Source*>(source)->draw(law);
  }

  template <class Source>
  static constexpr calls calls_of = calls::of<Source>();

  template <class Law>
  GRIDRAND_FN typename Law::result_type pass(const Law& law) {
    return std::get<drawer<Law>>(calls_->each)(source_, law);
  }

  void* source_;
  const calls* calls_;
};

}  // namespace gridrand::python
