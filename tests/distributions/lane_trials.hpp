// What in_lanes_test.cpp asks of lane_draws.cpp, which is compiled for each instruction set.
#pragma once

#include <gridrand/distributions/all.hpp>
#include <gridrand/fill/places.hpp>

namespace test {

namespace gr = gridrand;
using gr::u32;
using gr::u64;

inline constexpr int most_lanes = 32;

/// Parameter i of a lane is a real or a whole number, whichever the distribution asks for.
struct lane_parameters {
  double reals[4][most_lanes];
  u64 wholes[4][most_lanes];
  gr::table_view table;
};

/// Answers from_parameters for one lane. Whole numbers keep 64 bits, so they may not fit a type.
struct one_lane_reader {
  const lane_parameters& given;
  int lane;
  int read = 0;

  template <class T>
  GRIDRAND_FN auto operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    using gr::detail::is_same;
    if constexpr (is_same<T, gr::table_view>) {
      return given.table;
    } else if constexpr (is_same<T, gr::interval>) {
      return static_cast<T>(given.wholes[read++][lane] % 3);
    } else if constexpr (is_same<T, float> || is_same<T, double>) {
      return static_cast<T>(given.reals[read++][lane]);
    } else {
      return static_cast<gr::detail::conditional<is_same<T, u64>, u64, gr::i64>>(
          given.wholes[read++][lane]);
    }
  }
};

/// A generator for each lane. Each call writes its words a row of most_lanes apart.
class lane_words {
 public:
  virtual void take(u64 active, int count, u32* out) = 0;
  virtual void retry_block(u64 later, u32 number, u64 wanted, u32* out) = 0;

 protected:
  ~lane_words() = default;
};

/// A user's own, for one value only. It rejects, and has a wrong parameter.
struct loaded_die {
  using input_type = gr::words<3>;
  using result_type = short;

  u32 bar;

  template <class Parameters>
  GRIDRAND_FN static loaded_die from_parameters(Parameters& get) {
    return {static_cast<u32>(get("bar", u64{1}, "") % 8)};
  }
  [[nodiscard]] GRIDRAND_FN const char* check() const { return bar == 0 ? "bar is 0" : nullptr; }
  [[nodiscard]] GRIDRAND_FN gr::outcome<short> attempt(const input_type& input) const {
    return {static_cast<short>(input[0] - input[1]), input[2] % 8 <= bar};
  }
};

using tried_distributions =
    gr::detail::joined<gr::detail::all_distributions, gr::detail::type_list<loaded_die>>;

struct lane_draw {
  int lanes;
  /// Writes the bits of each lane's value, and returns the faulty lanes. It may be null.
  u64 (*draw)(const lane_parameters& given, lane_words& words, u64 active, u64* out);
};

/// For a place in tried_distributions. If `is_shared`, all lanes have the parameters of lane 0.
template <gr::isa Set>
lane_draw lane_draw_of(int index, bool is_shared);

}  // namespace test
