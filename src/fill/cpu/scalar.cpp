#include "isa_loops.hpp"

namespace gridrand::detail {
namespace {

template <class Engine>
void write_blocks(const void* rng, u64 first, u32* out, std::size_t count) {
  const auto key = static_cast<const generator<Engine>*>(rng)->key();
  const u64 sequence = static_cast<const generator<Engine>*>(rng)->sequence();
  for (std::size_t i = 0; i < count; ++i) {
    const auto block = block_at<Engine>(key, sequence, first + i);
    for (const u32 word : block.items) *out++ = word;
  }
}

template <class Engine>
constexpr engine_loops loops_of() {
  if constexpr (by_block<Engine>) {
    return {write_blocks<Engine>, Engine::block_words};
  } else {
    return {};
  }
}

void scramble_one_by_one(const feistel_network& network, u32* rows, u32* columns,
                         std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) network.scramble(rows[i], columns[i]);
}

float top_one_by_one(const float* logits, u32 count) {
  return top_of_chunk<float>(logits, count);
}

void weigh_one_by_one(chunk_work& chunk, float top, float coldness) {
  weigh_chunk<float>(chunk, top, coldness);
}

u32 within_one_by_one(const float* logits, float least, float most) {
  u32 found = 0;
  for (u32 i = 0; i < chunk_work::multiple; ++i) {
    found |= static_cast<u32>(lane::both(least <= logits[i], logits[i] <= most)) << i;
  }
  return found;
}

template <class... Samplers>
constexpr array<scalar_sampler, all_samplers::size> list_samplers(type_list<Samplers...> /*list*/) {
  return {{{map_one_by_one<same_law<Samplers>>, repeats_attempts<Samplers>}...}};
}

template <class... Engines>
constexpr array<scalar_engine, all_engines::size> list_engines(type_list<Engines...> /*list*/) {
  return {{scalar_engine_of<Engines>...}};
}

template <class... Engines>
constexpr isa_loops make_loops(type_list<Engines...> /*list*/) {
  return {
      {loops_of<Engines>()...}, scramble_one_by_one, step_sobol<u32>,  step_sobol<u64>, {}, {}, {},
      top_one_by_one,           weigh_one_by_one,    within_one_by_one};
}

}  // namespace

const isa_loops scalar_loops = make_loops(all_engines{});
const array<scalar_engine, all_engines::size> scalar_engines = list_engines(all_engines{});
const array<scalar_sampler, all_samplers::size> scalar_samplers = list_samplers(all_samplers{});

}  // namespace gridrand::detail
