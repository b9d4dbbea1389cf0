// A watch calls the user's function once, and returns its outputs as doubles.
#pragma once

#include <gridrand/monte_carlo/job.hpp>
#include <gridrand/monte_carlo/tally.hpp>

namespace gridrand::monte_carlo::detail {

// These two only stand inside decltype, for the standard traits that NVRTC lacks.
template <class T>
GRIDRAND_FN T& a_variable() {
  return const_cast<T&>(declared<T>());
}
template <class T>
GRIDRAND_FN T a_copy(T value) {
  return value;
}

template <class Void, class Function, class... Arguments>
struct can_call {
  static constexpr bool value = false;
};
template <class Function, class... Arguments>
struct can_call<decltype(void(declared<Function>()(a_variable<Arguments>()...))), Function,
                Arguments...> {
  static constexpr bool value = true;
};

template <class Function, class Source,
          bool TakesSourceAlone = can_call<void, Function, Source>::value>
inline constexpr bool takes_tally = false;
template <class Function, class Source>
inline constexpr bool takes_tally<Function, Source, false> =
    can_call<void, Function, Source, tally>::value;

template <class Made>
struct as_value {
  using type = decltype(a_copy(declared<Made>()));
};
template <>
struct as_value<void> {
  using type = nothing;
};

template <class Function, class Source, bool Tallies = takes_tally<Function, Source>>
struct returned : as_value<decltype(declared<Function>()(a_variable<Source>()))> {};
template <class Function, class Source>
struct returned<Function, Source, true>
    : as_value<decltype(declared<Function>()(a_variable<Source>(), a_variable<tally>()))> {};

template <class Engine>
GRIDRAND_FN first_complaint& complaint_of(generator<Engine>& rng) {
  return first_complaint::of(rng);
}

/// A row that a vectorized function has made stands in for a source.
GRIDRAND_FN first_complaint complaint_of(const lent_outputs& /*row*/) {
  return {};
}

/// A batch with a fault gets a mean of NaN, and the library then searches it for the sample.
GRIDRAND_FN void spoil_if(bool is_faulty, double* moments) {
  if (is_faulty) moments[1] = not_a_number<double>();
}

#if !defined(__CUDA_ARCH__)
/// Ends a host's job at a sample that had a wrong parameter, and did not return.
struct cut_short {};
inline constexpr void (*give_up_sample)() = [] { throw cut_short{}; };
#else
inline constexpr void (*give_up_sample)() = nullptr;
#endif

/// Hears of wrong parameters in a source, its copies and its children. One that a function has
/// overwritten, or lent to another thread, has no line to the listener, but still remembers its
/// own.
class hearing {
 public:
  GRIDRAND_FN void listen_with(listener& ear) { ear_ = &ear; }

  /// It comes before each use of the source, so that the compiler knows where the line leads.
  template <class Source>
  GRIDRAND_FN Source& heeded(Source& source) const {
    complaint_of(source).to_run() = listener::line{*ear_};
    ear_->start_sample();
    return source;
  }

 protected:
  [[nodiscard]] GRIDRAND_FN const listener& ear() const { return *ear_; }

 private:
  listener* ear_ = nullptr;
};

class bare_watch : public hearing {
 public:
  template <class Function, class Source>
  GRIDRAND_FN auto operator()(const Function& function, Source& source,
                              const sample_address& /*where*/) {
    const auto values = as_outputs(function(heeded(source)));
    heard_ |= complaint_of(source).is_heard() ? 1 : 0;
    return values;
  }

  template <class Source>
  GRIDRAND_FN static tally tally_for(const Source& /*source*/) {
    return {};
  }

  GRIDRAND_FN void finish(double* moments) const {
    spoil_if(heard_ != 0 || ear().is_heard(), moments);
  }

 private:
  u32 heard_ = 0;  // a word, as in first_complaint
};

/// Weighs and scales a call, keeps the tally, the histogram and the quantiles' counts, and notes
/// the first fault.
template <class Cell>
class full_watch : public hearing {
 public:
  GRIDRAND_FN full_watch(const batch_job& job, Cell* cells, block_tally block = {})
      : job_{job},
        cells_{cells},
        tally_{job.tally_sums, block, job.first_fault},
        is_looking_{worked_out_once(job.is_watched() ? 1 : 0)} {}

  template <class Function, class Source>
  GRIDRAND_FN auto operator()(const Function& function, Source& source,
                              const sample_address& where) {
    auto values = guarded_call(function, heeded(source), where);
    const first_complaint own = complaint_of(source);
    heard_ |= own.is_heard() ? 1 : 0;
    if constexpr (is_same<Source, adaptive_source>) {
      for_each_output(count_of(values),
                      [&](int i) { values[i] = lane::mul(values[i], source.weight()); });
    }
    if (is_looking_ != 0) {
      if (GRIDRAND_SELDOM(job_.first_fault != nullptr && is_faulty())) {
        blame(ear().is_heard() ? ear().text() : own.text(), where);
      }
      look(values, where);
    }
    return values;
  }

  template <class Source>
  GRIDRAND_FN tally tally_for([[maybe_unused]] const Source& source) {
    tally bins;
    bins.state_ = &tally_;
    if constexpr (is_same<Source, adaptive_source>) bins.factor_ = &source.weight();
    return bins;
  }

  GRIDRAND_FN void finish(double* moments) const {
    quantiles_.flush(job_.quantiles);
    spoil_if(is_faulty(), moments);
  }

 private:
  /// What is thrown after a wrong parameter comes second, and may well come of the marked value.
  template <class Function, class Source>
  GRIDRAND_FN auto guarded_call(const Function& function, Source& source,
                                [[maybe_unused]] const sample_address& where) {
#if !defined(__CUDA_ARCH__)
    try {
      return call(function, source);
    } catch (...) {
      if (!ear().is_heard()) throw;
      if (job_.first_fault != nullptr) blame(ear().text(), where);
      throw cut_short{};
    }
#else
    return call(function, source);
#endif
  }

  template <class Function, class Source>
  GRIDRAND_FN auto call(const Function& function, Source& source) {
    if constexpr (takes_tally<Function, Source>) {
      tally bins = tally_for(source);
      return as_outputs(value_of_call(function, source, bins));
    } else {
      return as_outputs(value_of_call(function, source));
    }
  }

  [[nodiscard]] GRIDRAND_FN bool is_faulty() const {
    return heard_ != 0 || ear().is_heard() || tally_.has_refused;
  }

  /// A wrong parameter is the cause of whatever the same call's tally refused.
  GRIDRAND_FN void blame(const char* complaint, const sample_address& where) {
    fault* const first = job_.first_fault;
    if (!has_blamed_ && first->found != fault::output) {
      if (complaint != nullptr) first->found = fault::none;
      note_fault(first, fault::parameter, where, 0, 0, complaint);
      first->where = where;
    }
    has_blamed_ = true;
  }

  template <class Outputs>
  GRIDRAND_FN void look(Outputs& values, const sample_address& where) {
    double binned = 0;
    double ranked = 0;
    for_each_output(count_of(values), [&](int i) {
      if (i == job_.histogram.output) binned = values[i];
      if (i == job_.quantile_output) ranked = values[i];
      if (job_.first_fault != nullptr && !is_finite(values[i])) {
        note_fault(job_.first_fault, fault::output, where, i, values[i]);
      }
      if (job_.scales != nullptr) values[i] = lane::mul(values[i], job_.scales[i]);
    });
    if (job_.histogram.bins > 0) count_one(cells_ + cell_of(job_.histogram, binned));
    if (job_.quantiles.ends != nullptr) {
      quantiles_.count(job_.quantiles, lane::sub(ranked, job_.quantile_origin));
    }
  }

  GRIDRAND_FN static int cell_of(const bin_rule& rule, double x) {
    if (ordinal(x) < ordinal(rule.low)) return 0;
    if (ordinal(x) >= ordinal(rule.high)) return rule.bins + 1;
    return 1 +
           lesser(static_cast<int>(lane::mul(lane::sub(x, rule.low), rule.scale)), rule.bins - 1);
  }

  const batch_job& job_;
  Cell* cells_;
  tally_state tally_;
  u32 is_looking_;
  u32 heard_ = 0;
  bool has_blamed_ = false;
  quantile_counter quantiles_;
};

}  // namespace gridrand::monte_carlo::detail
