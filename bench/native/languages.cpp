// Draws and fills from C and Fortran, beside C++ with everything inlined, on one thread.
#include <gridrand.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <gridrand/fill.hpp>
#include <known_answers/answer.hpp>
#include <vector>

namespace gr = gridrand;

extern "C" void job_in_c(int job, gridrand_generator* rng, double* out, int count);
extern "C" void job_in_fortran(int job, gridrand_generator* rng, double* out, int count,
                               int by_subroutine);

namespace {

constexpr int count = 1 << 14;

template <class Engine, class Work>
GRIDRAND_OUT_OF_LINE void each(gr::generator<Engine>& rng, double* out, const Work& work) {
  gr::generator<Engine> local = rng;
  for (int i = 0; i < count; ++i) out[i] = local.draw(work(i));
  rng = local;
}

template <class Engine>
void fills(gr::generator<Engine>& rng, double* out, int length) {
  for (int i = 0; i < count; i += length) {
    gr::fill(gr::on_cpu{1}, rng, gr::normal<>{0, 1}, out + i, length);
  }
}

/// In the order of the cases of the other languages.
template <class Engine>
auto jobs_in_cpp(gr::generator<Engine>& rng, double* out) {
  std::vector<std::pair<const char*, std::function<void()>>> jobs;
  const auto add = [&](const char* name, auto law) {
    jobs.emplace_back(name, [&rng, out, law] { each(rng, out, law); });
  };
  const gr::gamma<> gamma{2.5};
  const gr::poisson<gr::i32> poisson{4};
  add("uniform f32", [](int) { return gr::uniform<float>{}; });
  add("uniform f64", [](int) { return gr::uniform<>{}; });
  add("normal f64", [](int) { return gr::normal<>{}; });
  add("integers to 1000", [](int) { return gr::integers<gr::i32>{1, 1000}; });
  add("gamma 2.5", [=](int) { return gamma; });
  add("Poisson 4", [=](int) { return poisson; });
  add("integers, new range", [](int i) { return gr::integers<gr::i32>{0, i}; });
  add("Poisson, new mean", [](int i) { return gr::poisson<gr::i32>{100.0 + i}; });
  jobs.emplace_back("fills of 4 normals", [&rng, out] { fills(rng, out, 4); });
  jobs.emplace_back("fills of 64", [&rng, out] { fills(rng, out, 64); });
  jobs.emplace_back("fills of 16,384", [&rng, out] { fills(rng, out, count); });
  if (std::is_same_v<Engine, gr::philox>) {
    jobs.emplace_back("new generator, a normal", [out] {
      for (int i = 0; i < count; ++i) {
        out[i] = gr::generator<>{gr::seed{1}, gr::sequence{i}}.draw(gr::normal<>{});
      }
    });
  }
  return jobs;
}

double cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

/// Returns whether all the languages gave the same values.
template <class Engine>
bool compare() {
  auto rng = gr::known::generator_at<Engine>({});
  gridrand_generator others[3];
  for (gridrand_generator& other : others) {
    if (gridrand_from_string(&other, gr::detail::text_form(rng).c_str()) != GRIDRAND_OK)
      return false;
  }
  std::vector<std::vector<double>> out(4, std::vector<double>(count));
  int job = 0;
  for (const auto& [name, in_cpp] : jobs_in_cpp(rng, out[0].data())) {
    const std::function<void()> ways[] = {
        in_cpp, [&] { job_in_c(job, &others[0], out[1].data(), count); },
        [&] { job_in_fortran(job, &others[1], out[2].data(), count, 0); },
        [&] { job_in_fortran(job, &others[2], out[3].data(), count, 1); }};
    std::vector<double> least(4, 1e300);
    for (int trial = 0; trial < 100; ++trial) {
      for (int way = 0; way < 4; ++way) {
        const double start = cpu_nanoseconds();
        ways[way]();
        least[way] = std::min(least[way], (cpu_nanoseconds() - start) / count);
      }
    }
    if (std::count(out.begin(), out.end(), out[0]) != 4) return false;
    std::printf("| %s | %s | %.1f |", Engine::name, name, least[0]);
    for (int way = 1; way < 4; ++way)
      std::printf(" %.1f (%.2f) |", least[way], least[way] / least[0]);
    std::puts("");
    ++job;
  }
  return true;
}

}  // namespace

int main() {
  std::puts(
      "Nanoseconds a value, and in brackets the ratio to C++.\n\n"
      "| engine | job | C++ | C | Fortran's function | its subroutine "
      "|\n|---|---|---|---|---|---|");
  bool agree = true;
  gr::detail::all_engines::for_each(
      [&](auto tag) { agree &= compare<typename decltype(tag)::type>(); });
  if (!agree) std::fputs("the languages gave different values\n", stderr);
  return agree ? 0 : 1;
}
