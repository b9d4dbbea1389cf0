// What stands in for the sums of sums.hpp in a run that keeps its samples. Its moments have one
// output, which is 0 unless the batch has a fault. So the library finds a bad sample as it always
// does.
#pragma once

#include <gridrand/monte_carlo/job.hpp>
#include <gridrand/monte_carlo/methods.hpp>

namespace gridrand::monte_carlo::detail {

/// A job whose `rows` is set. Loops are compiled apart for it, so that others pay nothing.
struct row_job : batch_job {};

inline constexpr int row_moments = 3;

GRIDRAND_FN double* first_row_of(const batch_job& job, u64 batch) {
  return job.rows + job.cut.first_sample_of(batch) * job.outputs;
}

GRIDRAND_FN void write_row_moments(double count, bool is_faulty, double* moments) {
  moments[0] = count;
  moments[1] = is_faulty ? not_a_number<double>() : 0;
  moments[2] = 0;
}

template <class Method>
inline constexpr int calls_in_a_sample = 1;
template <class Engine>
inline constexpr int calls_in_a_sample<antithetic<Engine>> = 2;

/// Compiled Python's long rows have `write(source, row)` too, which spares a copy.
template <class Function, class = void>
inline constexpr bool writes_rows = false;
template <class Function>
inline constexpr bool writes_rows<Function, decltype(void(Function::writes_rows))> = true;

/// A function of long rows, which it lends. Passed on by value, a row would be copied at each call
/// on its way, and a GPU sets room aside for each copy in each thread that it can hold.
template <class Method, class Function, int Length>
class lending_rows {
 public:
  GRIDRAND_FN explicit lending_rows(const Function& function) : function_{function} {}

  template <class Source>
  GRIDRAND_FN lent_outputs operator()(Source& rng) const {
    turn_ = (turn_ + 1) % calls_in_a_sample<Method>;
    double* const row = rooms_[turn_];
    if constexpr (writes_rows<Function>) {
      function_.write(rng, row);
    } else {
      const auto made = function_(rng);
      // A GPU cannot call the members of a std::array.
      const auto* const items = reinterpret_cast<const typename decltype(made)::value_type*>(&made);
      GRIDRAND_ROLLED
      for (int i = 0; i < Length; ++i) row[i] = as_outputs(items[i])[0];
    }
    return {row, Length};
  }

 private:
  const Function& function_;
  mutable double rooms_[calls_in_a_sample<Method>][Length];
  mutable int turn_ = 0;
};

class kept_rows {
 public:
  GRIDRAND_FN kept_rows(const batch_job& job, u64 batch) : row_{first_row_of(job, batch)} {}

  template <class Outputs>
  GRIDRAND_FN void start(const Outputs& first) {
    add(first);
  }

  template <class Outputs>
  GRIDRAND_FN void add(const Outputs& x) {
    double* const row = row_;
    bool is_faulty = false;
    for_each_output(count_of(x), [&](int i) {
      const double value = x[i];
      row[i] = value;
      is_faulty |= !is_finite(value);
    });
    is_faulty_ |= is_faulty;
    row_ += count_of(x);
  }

  GRIDRAND_FN void write_means(double /*count*/, double* /*means*/) const {}

  GRIDRAND_FN void write(double count, double* moments) const {
    write_row_moments(count, is_faulty_, moments);
  }

 private:
  double* row_;
  bool is_faulty_ = false;
};

}  // namespace gridrand::monte_carlo::detail
