// One call of a function, on the host, with the source that a sample of a run had.
#pragma once

#include <gridrand/monte_carlo/mirrored_source.hpp>
#include <gridrand/monte_carlo/quasi_tables.hpp>
#include <gridrand/monte_carlo/sample_address.hpp>

namespace gridrand::monte_carlo::detail {

template <class Engine, class Function>
auto call_again(const plain<Engine>& method, const Function& function,
                const sample_address& where) {
  generator<Engine> rng{method.key, sequence{where.sequence}, position{where.position}};
  return function(rng);
}

template <class Engine, class Function>
auto call_again(const antithetic<Engine>& method, const Function& function,
                const sample_address& where) {
  mirrored_source<Engine> twin{
      generator<Engine>{method.key, sequence{where.sequence}, position{where.position}}};
  return where.mirrored ? function(twin) : function(twin.original);
}

template <class Function>
auto call_again(const quasi& method, const Function& function, const sample_address& where) {
  const quasi_tables tables{method, where.sequence, 1};
  quasi_source point{tables.view(), 0, where.position};
  return function(point);
}

}  // namespace gridrand::monte_carlo::detail
