// The two methods of Poisson, binomial and hypergeometric counts, side by side.
//
// Where lanes differ, both methods run in all. So a constructor gives each method harmless numbers
// in the lanes that it does not serve: a depth of 0 takes no step, and the hat reads a table.
#pragma once

#include <gridrand/distributions/parts/count_hat.hpp>
#include <gridrand/distributions/parts/count_search.hpp>

namespace gridrand::detail {

template <class Mask, class Search, class D, class U, class Law>
GRIDRAND_FN auto attempt_count(Mask searches, const Search& search, const count_hat<D>& hat,
                               const array<U, 2>& input, const Law& law, D squared_bar) {
  using namespace lane;
  decltype(search.attempt(input[0])) found{};
  if (any(searches)) found = search.attempt(input[0]);
  if (every(searches)) return found;
  const auto tried = hat.attempt(input, law, squared_bar);
  return outcome_of(when(searches, found.value, tried.value),
                    when(searches, found.accepted, tried.accepted));
}

}  // namespace gridrand::detail
