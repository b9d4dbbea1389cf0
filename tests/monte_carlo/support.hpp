#pragma once

#include <filesystem>
#include <gridrand/monte_carlo.hpp>
#include <sstream>

#include "support/common.hpp"

namespace test {

namespace mc = gr::monte_carlo;

/// e^u and u, whose means are e - 1 and 1/2.
struct growth {
  template <class Source>
  GRIDRAND_FN gr::array<double, 2> operator()(Source& rng) const {
    const double u = rng.draw(gr::uniform<double>{});
    return {{gr::math::exp(u), u}};
  }
};

/// Adds uniforms until they pass 1. It takes e of them on average, and any number at worst.
struct renewal {
  template <class Source>
  GRIDRAND_FN gr::array<float, 3> operator()(Source& rng) const {
    float sum = 0;
    float steps = 0;
    for (; sum <= 1; ++steps) sum = gr::math::add(sum, rng.draw(gr::uniform<float>{}));
    return {{steps, sum, rng.draw(gr::normal<float>{})}};
  }
};

/// NaN about once in 30,000 samples.
struct fragile {
  template <class Source>
  GRIDRAND_FN gr::array<double, 2> operator()(Source& rng) const {
    const float steps = renewal{}(rng)[0];
    return {{steps, gr::math::log(rng.draw(gr::normal<double>{4, 1}))}};
  }
};

/// Adds to one bin many times, to another with either sign, and to any of the rest.
struct scorer {
  int bins;

  template <class Source>
  GRIDRAND_FN double operator()(Source& rng, mc::tally& tally) const {
    const double u = rng.draw(gr::uniform<double>{});
    for (int i = 0; i < 8; ++i) tally.add(0, u);
    tally.add(1, rng.draw(gr::normal<double>{0, 1e6}));
    tally.add(rng.draw(gr::integers<int>{2, bins - 1}), -u);
    return u;
  }
};

struct silent_scorer {
  scorer scores;

  template <class Source>
  GRIDRAND_FN void operator()(Source& rng, mc::tally& tally) const {
    scores(rng, tally);
  }
};

template <int Steps>
struct long_walk {
  template <class Source>
  GRIDRAND_FN gr::array<double, Steps> operator()(Source& rng) const {
    gr::array<double, Steps> path;
    gr::strict<double> place = 0;
    GRIDRAND_ROLLED
    for (double& each : path.items) each = place += rng.draw(gr::normal<double>{});
    return path;
  }
};

/// A weight that falls by about e from bin to bin, for as long as a double can hold it.
struct attenuation {
  int bins;
  double first_weight;

  template <class Source, class Tally>
  GRIDRAND_FN double operator()(Source& rng, Tally& tally) const {
    gr::strict<double> weight = first_weight;
    for (int bin = 0; bin < bins; ++bin) {
      tally.add(bin, weight);
      weight *= gr::math::exp(-rng.draw(gr::uniform<double>{0.8, 1.2}));
    }
    return weight;
  }
};

/// Weights of either sign and any size, all mixed in a few bins.
struct any_weights {
  int bins;

  template <class Source, class Tally>
  GRIDRAND_FN double operator()(Source& rng, Tally& tally) const {
    const int bin = rng.draw(gr::integers<int>{0, bins - 1});
    const gr::strict<double> reach = 700.0 / (1 + bin % 32);
    const gr::strict<double> weight = exp(reach * rng.draw(gr::uniform<double>{-1, 1}));
    tally.add(bin, rng() % 2 == 0 ? weight : -weight);
    return weight;
  }
};

/// offset + scale * z, and z.
struct shifted_normal {
  double offset;
  double scale;

  template <class Source>
  GRIDRAND_FN gr::array<double, 2> operator()(Source& rng) const {
    const gr::strict<double> z = rng.draw(gr::normal<double>{});
    return {{offset + scale * z, z}};
  }
};

/// Its Poisson mean is below 0 about once in 740 samples.
struct careless {
  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    return rng.draw(gr::poisson<u32>{rng.draw(gr::normal<double>{3, 1})});
  }
};

/// Output i is i times a uniform, plus the next of three others.
template <int Outputs>
struct many {
  template <class Source>
  GRIDRAND_FN std::array<float, Outputs> operator()(Source& rng) const {
    gr::array<gr::strict<float>, 4> u;
    for (auto& each : u.items) each = rng.draw(gr::uniform<float>{});
    gr::array<float, Outputs> made;
    GRIDRAND_ROLLED
    for (int i = 0; i < Outputs; ++i) made[i] = i * u[3] + u[i % 3];
    return gr::detail::bit_cast<std::array<float, Outputs>>(made);
  }
};

/// Every bit that the first release had of a result.
inline std::string first_text_of(const mc::result& found) {
  std::ostringstream text;
  text << std::hexfloat << found.count << ' ' << found.met_target;
  for (const mc::statistics& each : found.outputs) {
    for (const double x : {each.mean, each.variance, each.std_error, each.low, each.high})
      text << ' ' << x;
  }
  for (const auto& matrix : {found.covariance, found.error_covariance}) {
    for (const auto& row : matrix) {
      for (const double x : row) text << ' ' << x;
    }
  }
  text << ' ' << found.histogram.below << ' ' << found.histogram.above;
  for (const u64 count : found.histogram.counts) text << ' ' << count;
  return text.str();
}

inline std::string text_of(const mc::result& found) {
  std::ostringstream text;
  const auto put = [&](const auto&... numbers) { ((text << ' ' << numbers), ...); };
  text << first_text_of(found) << std::hexfloat;
  put(found.dimensions_drawn, found.iterations_agree);
  for (const auto& x : found.outputs) put(x.reliable, x.doubt);
  for (const auto& x : found.tally) put(x.mean, x.std_error, x.reliable);
  for (const auto& x : found.quantiles)
    put(x.value, x.low, x.high, x.tail_mean, x.tail_error, x.reliable);
  for (const auto& x : found.iterations) put(x.count, x.mean, x.std_error);
  return text.str();
}

/// What mc::sample writes on a CPU.
template <class Method, class Function>
std::vector<double> rows_of(const Method& method, const Function& function,
                            const mc::settings& how) {
  std::vector<double> rows(how.samples * mc::detail::outputs_of<Method, Function>);
  mc::sample(gr::on_cpu{}, method, function, how, rows.data());
  return rows;
}

/// Calls action(method) for each kind of method.
template <class Action>
void for_each_method(gr::seed seed, const Action& action) {
  action(mc::plain{seed});
  action(mc::antithetic{seed});
  action(mc::quasi{seed, 3});
}

/// Settings that use every part of a run's state.
inline mc::settings full_settings(u64 samples, u64 batch_size) {
  mc::settings how{samples};
  how.batch_size = batch_size;
  how.controls = {{2, 0.0}};
  how.histogram = {1, 1.75, 7, 1};
  return how;
}

/// A name in a folder that goes when this does.
class scratch_file {
 public:
  scratch_file() { std::filesystem::create_directory(folder); }
  ~scratch_file() { std::filesystem::remove_all(folder); }
  scratch_file(const scratch_file&) = delete;
  scratch_file& operator=(const scratch_file&) = delete;

  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       ("gridrand-" + std::to_string(gr::seed_from_os().value));
  const std::string path = (folder / "run").u8string();
};

struct broken_off {};

/// Makes a run throw broken_off once it has done anything, and before it has done everything.
inline mc::settings breaking_off(mc::settings how) {
  how.progress_seconds = 0;
  how.on_progress = [](const mc::progress& now) {
    if (now.done > 0 && now.done < now.goal) throw broken_off{};
  };
  return how;
}

}  // namespace test
