#include "backend.hpp"

namespace gridrand::detail {
namespace {

template <class Engine>
void write_successive(const typename Engine::key_type& key, u64 sequence, u64 first, u32* out,
                      std::size_t count) {
  const auto local_key = key;
  for (std::size_t i = 0; i < count; ++i) {
    const auto block = block_at<Engine>(local_key, sequence, first + i);
    for (const u32 word : block.items) *out++ = word;
  }
}

void scramble_one_by_one(const feistel_network& network, u32* rows, u32* columns,
                         std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) network.scramble(rows[i], columns[i]);
}

template <class... Samplers>
constexpr array<scalar_sampler, all_samplers::size> list_samplers(type_list<Samplers...> /*list*/) {
  return {{{map_one_by_one<same_law<Samplers>>, repeats_attempts<Samplers>}...}};
}

}  // namespace

words<retry_block_words> compiled_retry_stream::block(u32 number) const {
  return any_retry_stream{*from, position}.block(number);
}

// With no vector maps, it never makes scattered blocks.
const cpu_backend scalar_backend{{write_successive<philox>, nullptr},
                                 {write_successive<chacha20>, nullptr},
                                 scramble_one_by_one,
                                 step_sobol<u32>,
                                 step_sobol<u64>,
                                 {}};

const array<scalar_sampler, all_samplers::size> scalar_samplers = list_samplers(all_samplers{});

}  // namespace gridrand::detail
