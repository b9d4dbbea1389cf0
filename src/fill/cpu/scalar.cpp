#include "backend.hpp"

namespace gridrand::detail {
namespace {

template <class Engine>
void write_blocks(const typename Engine::key_type& key, u64 sequence, u64 first, u32* out,
                  std::size_t count) {
  const auto local_key = key;
  for (std::size_t i = 0; i < count; ++i) {
    const auto block = block_at<Engine>(local_key, sequence, first + i);
    for (const u32 word : block.items) *out++ = word;
  }
}

template <class... Distributions>
constexpr cpu_backend make_backend(type_list<Distributions...> /*list*/) {
  return {write_blocks<philox>, write_blocks<chacha20>, {map_one_by_one<Distributions>...}};
}

}  // namespace

const cpu_backend scalar_backend = make_backend(all_distributions{});

}  // namespace gridrand::detail
