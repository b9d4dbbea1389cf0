#include <cxxabi.h>

#include <cstdlib>
#include <cstring>

#include <gridrand/core/array_view.hpp>
#include <gridrand/fill/cuda_checks.hpp>

#include "../../fill/cpu/float_mode.hpp"
#include "../adaptive/adaptation.hpp"
#include "ledger.hpp"
#include "ranks.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

run_outcome run_alone(const plan& run, const runner_maker& make, ledger::clock::time_point start) {
  worker own{run, make};
  ledger book{run, [&](batch_range range) { return own.run_any(range); }, start};
  try {
    do {
      if (const auto range = book.assign(own.wanted())) book.accept(own.run(*range));
      book.keep_up();
    } while (!book.finished());
  } catch (...) {
    book.salvage();
    throw;
  }
  return book.outcome();
}

template <class Place>
plan_runner runner_at(Place place, const task& work, team* ranks) {
  return [=, &work, start = ledger::clock::now()](const plan_maker& make_plan) {
    const runner_maker make = [&](const plan& run) { return make_runner(place, run, work); };
    run_outcome outcome;
    const plan_maker revised_plan = [&] {
      plan run = make_plan();
      run.device = is_same<Place, on_cpu> ? on_a_cpu : on_a_gpu;
      if (outcome.revised) run.revise(*outcome.revised);
      return run;
    };
    do {
      outcome = ranks != nullptr && ranks->size() > 1
                    ? run_among_ranks(*ranks, revised_plan, make, start)
                    : run_alone(revised_plan(), make, start);
    } while (outcome.revised);
    return outcome;
  };
}

result run_with(const plan_runner& run, const task& work, const settings& how) {
  if (work.method.adapts) return adaptation{work, how, run}.finish();
  return run([&] { return plan{work, how}; }).found;
}

// It needs no ledger, since it adds nothing up and has nothing to resume.
template <class Place>
void keep_samples_at(Place place, const task& work, const settings& how) {
  require(work.rows != nullptr, "out must not be null");
  const plan run{work, how};
  if constexpr (is_same<Place, on_cuda>) {
    refuse_capture(place, "sample waits for its rows, so it cannot be captured in a graph");
    check_cuda_fill(place, work.rows, false);
  }
  worker own{run, [&](const plan& same) { return make_runner(place, same, work); }};
  for (batch_range range{0, 0}; range.end < run.batches;) {
    range = {range.end, std::min(range.end + own.wanted(), run.batches)};
    if (own.run(range).is_spoiled()) {
      throw std::overflow_error{"the sum of an antithetic pair overflows a double"};
    }
  }
}

}  // namespace

void keep_samples(on_cpu place, const task& work, const settings& how) {
  keep_samples_at(place, work, how);
}

void keep_samples(on_cuda place, const task& work, const settings& how) {
  keep_samples_at(place, work, how);
}

result run(on_cpu place, const task& work, const settings& how) {
  return run_with(runner_at(place, work, how.team), work, how);
}

result run(on_cuda place, const task& work, const settings& how) {
  return run_with(runner_at(place, work, how.team), work, how);
}

void fail_together(team& ranks, const std::string& cause) {
  run_among_ranks(ranks, [&]() -> plan { throw std::runtime_error{cause}; }, {}, {});
}

std::string readable_name(const char* type) {
  const std::unique_ptr<char, void (*)(void*)> name{
      abi::__cxa_demangle(type, nullptr, nullptr, nullptr), std::free};
  return name ? name.get() : type;
}

void visit_adapted_sample(const task& work, const settings& how, const sample_address& where,
                          const std::function<void(adaptive_source&)>& action) {
  settings quiet = how;
  quiet.on_progress = nullptr;
  const plan_runner run = runner_at(on_cpu{}, work, nullptr);
  adaptation learner{work, quiet, run};
  learner.adapt_for(where.sequence);
  const quasi_tables tables{learner.points(), where.sequence, 1};
  const default_float_mode mode;
  adaptive_source source{tables.view(), 0, where.position, learner.density(), nullptr};
  action(source);
}

// An object with tables of both kinds may choose between them for itself.
bool holds_only_host_tables(const void* object, std::size_t bytes) {
  bool has_host_table = false;
  for (std::size_t at = 0; at + sizeof(home) <= bytes; at += alignof(home)) {
    home found{};
    std::memcpy(&found, static_cast<const char*>(object) + at, sizeof found);
    if (found == home::device) return false;
    has_host_table = has_host_table || found == home::host;
  }
  return has_host_table;
}

}  // namespace gridrand::monte_carlo::detail
