// nvcc compiles this file when there is one, as it must for CUDA fills of a user's distribution.
#include "subjects.hpp"

#include <cstring>

#include "own_laws.hpp"

namespace test {
namespace {

#if defined(__CUDACC__)
constexpr bool has_nvcc = true;
#else
constexpr bool has_nvcc = false;
#endif

template <class Engine, class Distribution>
std::vector<u8> bytes_of_draws(const address& start, std::size_t count) {
  auto rng = generator_at<Engine>(start);
  const auto values = draws(rng, Distribution{}, count);
  const auto* bytes = reinterpret_cast<const u8*>(values.data());
  return {bytes, bytes + count * sizeof values[0]};
}

template <class Engine, class Distribution>
u64 fill(const any_place& place, const address& start, void* out, std::size_t pitch,
         const gr::slice& part) {
  auto rng = generator_at<Engine>(start);
  auto* values = static_cast<typename Distribution::result_type*>(out);
  if (const auto* cpu = std::get_if<gr::on_cpu>(&place)) {
    gr::fill_slice(*cpu, rng, Distribution{}, values, pitch, part);
  } else if constexpr (has_nvcc || gr::detail::all_distributions::find<Distribution>() >= 0) {
    gr::fill_slice(std::get<gr::on_cuda>(place), rng, Distribution{}, values, pitch, part);
  }
  const u64 end = rng.position();
  if (end >= start.position) {
    EXPECT_EQ(rng(), generator_at<Engine>({start.key, start.sequence, end})());
  }
  return end;
}

template <class Engine, class... Distributions>
void add(std::vector<subject>& all, gr::detail::type_list<Distributions...> /*list*/) {
  (all.push_back({std::string{Engine::name} + ' ' + Distributions::name + " of " +
                      std::to_string(sizeof(typename Distributions::result_type)) + " bytes",
                  gr::words_per_value<Distributions>, sizeof(typename Distributions::result_type),
                  bytes_of_draws<Engine, Distributions>, fill<Engine, Distributions>}),
   ...);
}

template <class... Engines>
std::vector<subject> list(gr::detail::type_list<Engines...> /*list*/) {
  std::vector<subject> all;
  (add<Engines>(all, gr::detail::all_distributions{}), ...);
  (add<Engines>(all, gr::detail::type_list<three_words, die>{}), ...);
  return all;
}

}  // namespace

const std::vector<subject>& subjects() {
  static const std::vector<subject> all = list(gr::detail::all_engines{});
  return all;
}

}  // namespace test
