// A family tree in which each member draws from a child stream, written twice: as a plain function,
// and in lanes.
#pragma once

#include <gridrand/monte_carlo/in_lanes.hpp>

namespace test {

/// The parent's first child has a son for each round of a game, and each son has a grandson.
/// The outputs' means are 4, 4 * 2.5 and 0.
struct plain_family {
  template <class Source>
  GRIDRAND_FN gridrand::array<double, 3> operator()(Source& rng) const {
    namespace gr = gridrand;
    const gr::strict<double> before = rng.draw(gr::normal<double>{});
    auto elder = rng.split();
    auto younger = rng.split();
    gr::strict<double> rounds = 0;
    gr::strict<double> sum = 0;
    do {
      auto son = elder.draw(gr::bernoulli<>{0.5}) != 0 ? elder.split() : younger.split();
      sum += son.split().draw(gr::gamma<double>{2.5});
      rounds += 1;
    } while (elder() % 4 != 0);
    return {{rounds, sum, before * younger.draw(gr::normal<double>{})}};
  }
};

struct family {
  template <class Source>
  struct state {
    gridrand::varying<double, Source> before;
    gridrand::varying<gridrand::generator<>, Source> elder;
    gridrand::varying<gridrand::generator<>, Source> younger;
    gridrand::varying<double, Source> rounds = 0;
    gridrand::varying<double, Source> sum = 0;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& rng) const {
    const auto before = rng.draw(gridrand::normal<double>{});
    const auto elder = rng.split();
    return {before, elder, rng.split()};
  }

  template <class Source>
  GRIDRAND_FN auto step(Source& /*rng*/, state<Source>& s) const {
    namespace gr = gridrand;
    const auto is_elders = s.elder.draw(gr::bernoulli<>{0.5}) != 0;
    auto son = gr::select(is_elders, s.elder.split(is_elders), s.younger.split(!is_elders));
    s.sum += son.split().draw(gr::gamma<double>{2.5});
    s.rounds += 1;
    return s.elder() % 4 != 0;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    auto younger = s.younger;
    return gridrand::array<gridrand::varying<double, Source>, 3>{
        {s.rounds, s.sum, s.before * younger.draw(gridrand::normal<double>{})}};
  }
};

/// A grandchild draws a count whose mean is sometimes negative. The output hides its mark.
struct careless_family {
  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    namespace gr = gridrand;
    const auto mean = rng.draw(gr::normal<double>{3, 1});
    return rng.split().split().draw(gr::with<gr::poisson<int>>(mean)) > 0;
  }
};

/// The same in its second step, with a child that the state keeps. Nothing may be thrown there.
struct careless_family_in_steps {
  template <class Source>
  struct state {
    gridrand::varying<gridrand::generator<>, Source> child;
    gridrand::varying<double, Source> mean = 1;
    gridrand::varying<int, Source> steps = 0;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& rng) const {
    return {rng.split()};
  }

  template <class Source>
  GRIDRAND_FN auto step(Source& rng, state<Source>& s) const noexcept {
    namespace gr = gridrand;
    static_cast<void>(s.child.draw(gr::with<gr::poisson<int>>(s.mean)));
    s.mean = rng.draw(gr::normal<double>{3, 1});
    s.steps += 1;
    return s.steps < 2;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    return s.mean;
  }
};

}  // namespace test
