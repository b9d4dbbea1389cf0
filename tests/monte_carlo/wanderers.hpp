// One simulation written twice: as a plain function, and in lanes. It has every kind of draw, a
// tally, and faults on request.
#pragma once

#include <gridrand/monte_carlo/in_lanes.hpp>

#include "support.hpp"

namespace test {

/// It rejects half of its attempts, and has an input of two parts.
struct fussy {
  using input_type = gr::words<2>;
  using result_type = int;

  [[nodiscard]] GRIDRAND_FN gr::outcome<int> attempt(const input_type& input) const {
    return {static_cast<int>(input[0] % 5), input[1] % 2 == 0};
  }
};

enum class mishap { none, output, parameter, tally };

struct wandering {
  static constexpr int bins = 5;
  static constexpr float rare = 2e-4F;

  mishap planned = mishap::none;
  double unit = 1;
  gr::array<float, 4> spreads{{1, 0.5F, 2, 0.25F}};  // a fifth is 0
};

struct plain_wanderer : wandering {
  template <class Source>
  GRIDRAND_FN gr::array<double, 2> operator()(Source& rng, mc::tally& tally) const {
    const int kind = rng.draw(fussy{});
    const bool is_unlucky = rng.draw(gr::uniform<float>{}) < rare;
    gr::strict<double> place = 0;
    int steps = 0;
    do {
      float spread = kind < 4 ? spreads[kind] : 0;
      if (is_unlucky && planned == mishap::parameter) spread = -1;
      place += rng.draw(gr::normal<float>{0.25F, spread});
      if (place > 0) {
        const double weight = rng.draw(gr::exponential<double>{});
        tally.add(is_unlucky && planned == mishap::tally ? bins : steps % bins, weight);
      }
      ++steps;
    } while (abs(place) < 1.5);
    while (rng() % 4 == 0) steps += 10;
    if (is_unlucky && planned == mishap::output) place = sqrt(-abs(place));
    return {{place * unit, static_cast<double>(steps)}};
  }
};

struct wanderer : wandering {
  template <class Source>
  struct state {
    gr::varying<int, Source> kind;
    gr::varying<bool, Source> is_unlucky;
    gr::varying<double, Source> place = 0;
    gr::varying<int, Source> steps = 0;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& rng) const {
    const auto kind = rng.draw(fussy{});
    return {kind, rng.draw(gr::uniform<float>{}) < rare};
  }

  template <class Source, class Tally>
  GRIDRAND_FN auto step(Source& rng, state<Source>& s, Tally& tally) const {
    const auto listed = gr::select(s.kind < 4, gr::lookup(spreads, s.kind), 0);
    const auto spread = gr::select(suffers(s, mishap::parameter), -1, listed);
    s.place += rng.draw(gr::with<gr::normal<float>>(0.25F, spread));
    const auto weight = rng.draw(gr::exponential<double>{}, s.place > 0);
    tally.add(gr::select(suffers(s, mishap::tally), bins, s.steps % bins), weight, s.place > 0);
    ++s.steps;
    return abs(s.place) < 1.5;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& rng, const state<Source>& s) const {
    using real = gr::varying<double, Source>;
    auto steps = s.steps;
    for (gr::varying<bool, Source> lingers = true; gr::any(lingers);) {
      lingers &= rng.draw(gr::bits<u32>{}, lingers) % 4 == 0;
      steps += 10 * lingers;
    }
    const real place = gr::select(suffers(s, mishap::output), sqrt(-abs(s.place)), s.place);
    return gr::array<real, 2>{{place * unit, real(steps)}};
  }

  template <class State>
  [[nodiscard]] GRIDRAND_FN auto suffers(const State& s, mishap asked) const {
    return s.is_unlucky & (planned == asked);
  }
};

/// Everything that a run can keep of them.
inline mc::settings wandering_settings(u64 samples, u64 batch_size) {
  mc::settings how{samples};
  how.batch_size = batch_size;
  how.tally_bins = wandering::bins;
  how.histogram = {-2, 2, 9};
  how.quantiles = {0.1, 0.5};
  return how;
}

/// The result's text, or the message of the fault.
template <class Run>
std::string outcome_of(const Run& run) {
  try {
    return text_of(run());
  } catch (const std::runtime_error& error) {
    return std::string{"fault: "} + error.what();
  }
}

/// Calls expect(what both wanderers are made from, settings) for runs of every shape.
template <class Expect>
void for_each_wandering(bool adapts, const Expect& expect) {
  if (adapts) {
    mc::settings how{1 << 15};
    how.tally_bins = wandering::bins;
    expect(wandering{}, how);
    return expect(wandering{mishap::parameter}, how);
  }
  for (const u64 batch_size : {1, 4, 256})
    expect(wandering{}, wandering_settings(1 << 13, batch_size));
  mc::settings how{1 << 15};
  how.tally_bins = wandering::bins;
  for (const double unit : {1.0, 1e-300, 1e300}) expect(wandering{mishap::none, unit}, how);
  for (const mishap planned : {mishap::output, mishap::parameter, mishap::tally}) {
    expect(wandering{planned}, how);
  }
}

/// That `run` gives a wanderer in lanes the result, or the fault, of its twin on the CPU.
template <class Method, class Run>
void expect_like_the_plain_wanderer(const Method& method, const Run& run) {
  for_each_wandering(std::is_same_v<Method, mc::adaptive>, [&](const wandering& given,
                                                               const mc::settings& how) {
    const std::string wanted =
        outcome_of([&] { return mc::estimate(gr::on_cpu{1}, method, plain_wanderer{given}, how); });
    EXPECT_EQ(mentions(wanted, "fault: "), given.planned != mishap::none) << wanted;
    EXPECT_EQ(outcome_of([&] { return run(method, mc::in_lanes{wanderer{given}}, how); }), wanted)
        << "in batches of " << how.batch_size;
  });
}

}  // namespace test
