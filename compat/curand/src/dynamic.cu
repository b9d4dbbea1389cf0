// The DYNAMIC ordering promises no particular values, so it is the core's Philox fill.
#include <gridrand/fill.hpp>

#include "stream.hpp"

namespace gridrand::compat {
namespace {

template <class Item>
struct native_law {
  using result_type = decltype(Item{}.from_native(0));
  using input_type = detail::unsigned_like<result_type>;
  Item item;

  GRIDRAND_FN result_type operator()(input_type input) const { return item.from_native(input); }
};

class dynamic_stream : public stream {
 public:
  void restart(const stream_settings& settings, u64 offset) override {
    rng_ = generator<>{seed{settings.seed}, sequence{0}, position{offset}};
    captured_.store(on_cuda{settings.queue},
                    generator<>{seed{settings.seed}, sequence{1}, position{offset}});
  }

  u64 generate(const stream_settings& settings, const request& call) override {
    const on_cuda place{settings.queue};
    const bool capturing = detail::is_capturing(place);
    const u64 before = rng_.position();
    // The fastest kernel starts on a block.
    rng_.discard((0 - before) % philox::block_words);
    with_item(call, [&](auto item) {
      const native_law<decltype(item)> law{item};
      auto* out = static_cast<typename decltype(law)::result_type*>(call.out);
      if (capturing) return fill(place, captured_, law, out, call.count);
      // cuRAND does not query its pointers, and a short call would feel it.
      const u64 words = call.count * words_of(law);
      detail::launch_kernel(place, detail::cuda_source<philox>{rng_, nullptr}, law, out,
                            {1, call.count, call.count, 0, words, words});
      rng_.discard(words);
    });
    return rng_.position() - before;
  }

 private:
  generator<> rng_{seed{}};
  device_generator<> captured_{rng_};  // so that each replay of a graph has fresh values
};

}  // namespace

std::unique_ptr<stream> make_dynamic() {
  return std::make_unique<dynamic_stream>();
}

}  // namespace gridrand::compat
