#include "outcome.hpp"

#include <type_traits>

namespace gridrand::monte_carlo::detail {
namespace {

/// Passes each number and text to `visit`, and each list's length to `fit`, which may resize it.
template <class Outcome, class Visit, class Fit>
void visit_numbers(Outcome& outcome, const Visit& visit, const Fit& fit) {
  const auto all = [&](auto&... numbers) { (visit(numbers), ...); };
  const auto each = [&](auto& list, const auto& action) {
    fit(list);
    for (auto& item : list) action(item);
  };
  auto& found = outcome.found;
  all(found.count, found.batch_size, found.met_target, found.dimensions_drawn,
      found.histogram.below, found.histogram.above);
  each(found.outputs,
       [&](auto& x) { all(x.mean, x.variance, x.std_error, x.low, x.high, x.reliable, x.doubt); });
  each(found.covariance, [&](auto& row) { each(row, visit); });
  each(found.error_covariance, [&](auto& row) { each(row, visit); });
  each(found.histogram.counts, visit);
  each(found.tally, [&](auto& x) { all(x.mean, x.std_error, x.reliable); });
  each(found.quantiles, [&](auto& x) {
    all(x.level, x.value, x.low, x.high, x.tail_mean, x.tail_error, x.reliable);
  });
  each(found.convergence, [&](auto& x) { all(x.count, x.mean, x.std_error); });
  each(outcome.records, visit);
  if (outcome.revised) {
    all(outcome.revised->batch_size, outcome.revised->origin.value, outcome.revised->origin.moves);
    each(outcome.revised->exponents, visit);
  }
}

}  // namespace

void write_outcome(writer& out, const run_outcome& outcome) {
  out.number(outcome.revised ? 1 : 0);
  visit_numbers(
      outcome,
      [&](const auto& number) {
        using type = std::decay_t<decltype(number)>;
        if constexpr (is_same<type, std::string>) {
          out.text(number);
        } else {
          const conditional<is_same<type, bool>, u64, type> wide = number;
          out.numbers(&wide, 1);
        }
      },
      [&](const auto& list) { out.number(list.size()); });
}

run_outcome read_outcome(reader& in) {
  run_outcome outcome;
  if (in.number() != 0) outcome.revised = revision{};
  visit_numbers(
      outcome,
      [&](auto& number) {
        if constexpr (is_same<decltype(number), bool&>) {
          number = in.number() != 0;
        } else if constexpr (is_same<decltype(number), std::string&>) {
          number = in.text();
        } else {
          in.numbers(&number, 1);
        }
      },
      [&](auto& list) { list.resize(in.number()); });
  return outcome;
}

}  // namespace gridrand::monte_carlo::detail
