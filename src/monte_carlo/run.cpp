#include "ledger.hpp"
#include "ranks.hpp"
#include "summary.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

template <class Place>
result run_at(Place place, const task& work, const settings& how) {
  const back_end_maker make = [&](const plan& run) { return make_back_end(place, run, work); };
  if (how.team != nullptr && how.team->size() > 1) return run_among_ranks(work, how, make);

  const plan run{work, how};
  worker own{run, make};
  ledger book{run};
  try {
    do {
      if (const auto range = book.assign(own.wanted())) book.accept(own.run(*range));
      book.keep_up();
    } while (!book.finished());
  } catch (...) {
    book.salvage();
    throw;
  }
  return summarise(run, book.done());
}

}  // namespace

result run(on_cpu place, const task& work, const settings& how) {
  return run_at(place, work, how);
}

result run(on_cuda place, const task& work, const settings& how) {
  return run_at(place, work, how);
}

}  // namespace gridrand::monte_carlo::detail
