// What the Monte Carlo examples share: their flags, MPI, progress and printing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace example {

/// A flag of one example's own.
struct parameter {
  std::string flag;
  std::string help;
  double* value;
  double low;
  double high;
};

struct program {
  std::string name;
  std::string summary;
  gr::u64 dimensions;  // that --method sobol provides
  std::vector<parameter> parameters;
};

struct output {
  std::string name;
  std::optional<double> exact = std::nullopt;
};

struct run {
  mc::settings settings;
  gr::seed seed;
  std::string method;
  gr::u64 dimensions;
  bool on_gpu;
  gr::on_cpu cpu;
  bool as_json;

  template <class Function>
  [[nodiscard]] mc::result estimate(const Function& function) const {
    if (method == "antithetic") return estimate(mc::antithetic{seed}, function);
    if (method == "sobol") return estimate(mc::quasi{seed, dimensions}, function);
    return estimate(mc::plain{seed}, function);
  }

  void print(const mc::result& found, const std::vector<output>& outputs) const;

 private:
  template <class Method, class Function>
  [[nodiscard]] mc::result estimate(const Method& chosen, const Function& function) const {
#if defined(__CUDACC__)
    if (on_gpu) return mc::estimate(gr::on_cuda{}, chosen, function, settings);
#endif
    return mc::estimate(cpu, chosen, function, settings);
  }
};

/// Returns the exit status: 0, 2 for a wrong call, or 1 for a failure.
int main(int argc, char** argv, const program& about, const std::function<void(run&)>& body);

}  // namespace example
