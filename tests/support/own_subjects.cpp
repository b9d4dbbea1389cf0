// nvcc compiles this file when there is one, as it must for CUDA fills of a user's distribution.
#include "back_ends.hpp"
#include "own_laws.hpp"

namespace test {
namespace {

template <class Engine, class Distribution>
std::vector<u8> bytes_of_draws(const address& start, std::size_t count) {
  auto rng = generator_at<Engine>(start);
  return bytes_of(draws(rng, Distribution{}, count));
}

template <class Engine, class Distribution>
u64 fill_own(const any_place& place, const address& start, void* out, std::size_t pitch,
             const gr::slice& part) {
  auto rng = generator_at<Engine>(start);
  auto* values = static_cast<typename Distribution::result_type*>(out);
  if (const auto* cpu = std::get_if<gr::on_cpu>(&place)) {
    gr::fill_slice(*cpu, rng, Distribution{}, values, pitch, part);
  } else {
#if defined(__CUDACC__)
    gr::fill_slice(std::get<gr::on_cuda>(place), rng, Distribution{}, values, pitch, part);
#endif
  }
  return checked_position(rng, start);
}

template <class Distribution, class... Engines>
void add(std::vector<subject>& all, gr::detail::type_list<Engines...> /*list*/) {
  (all.push_back({std::string{Engines::name} + ' ' + Distribution::name,
                  gr::words_per_value<Distribution>, sizeof(typename Distribution::result_type),
                  bytes_of_draws<Engines, Distribution>, fill_own<Engines, Distribution>}),
   ...);
}

}  // namespace

std::vector<subject> own_subjects() {
  std::vector<subject> all;
  add<three_words>(all, gr::detail::all_engines{});
  add<labelled>(all, gr::detail::all_engines{});
  add<die>(all, gr::detail::all_engines{});
  add<ascending>(all, gr::detail::all_engines{});
  return all;
}

}  // namespace test
