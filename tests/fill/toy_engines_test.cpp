// The engine contract is all that draws, fills and the driver need. nvcc compiles this where there
// is one. tests/project/test_new_engine.py puts the same toys in the library's list.
#include "support/toy_engines.hpp"

#include <gridrand/monte_carlo.hpp>

#include "support/back_ends.hpp"
#include "support/own_laws.hpp"

namespace test {
namespace {

namespace mc = gr::monte_carlo;

template <class Check>
void for_each_toy(const Check& check) {
  gr::detail::type_list<gr::toy_blocks, gr::toy_runs, gr::toy_jumps>::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    SCOPED_TRACE(engine::name);
    check(engine{});
  });
}

template <class Toy>
u32 toy_word(u64 key, u64 sequence, u64 position) {
  return gr::toy_mixed(gr::toy_origin(gr::seed{key}, sequence) + Toy::constant +
                       static_cast<u32>(position));
}

TEST(toy_draws, give_the_words_of_the_toy) {
  for_each_toy([](auto toy) {
    using engine = decltype(toy);
    auto rng = generator_at<engine>({5, 6, 7});
    for (int i = 0; i < 300; ++i) {
      const u64 at = rng.position();
      ASSERT_EQ(rng(), toy_word<engine>(5, 6, at));
      ASSERT_EQ(rng.draw(gr::bits<u64>{}),
                gr::detail::join(toy_word<engine>(5, 6, at + 1), toy_word<engine>(5, 6, at + 2)));
      rng.discard(i % 70);
    }
    EXPECT_EQ(gr::from_string<gr::generator<engine>>(gr::to_string(rng)), rng);
  });
}

class toy_engines : public back_end_test {
 protected:
  template <class Work>
  void at_place(const Work& work) {
    if (const auto* cpu = std::get_if<gr::on_cpu>(&place)) return work(*cpu);
#if defined(__CUDACC__)
    work(std::get<gr::on_cuda>(place));
#endif
  }

  template <class Engine, class Distribution>
  void expect_fill_to_equal_draws(const Distribution& law) {
    using value = typename Distribution::result_type;
    constexpr std::size_t count = 70001;
    auto drawn = generator_at<Engine>({5, 6, 7});
    auto filled = drawn;
    const buffer memory{place, count * sizeof(value)};
    at_place([&](auto where) { gr::fill(where, filled, law, memory.data<value>(), count); });
    EXPECT_TRUE(same_bytes(memory.read(), bytes_of(draws(drawn, law, count))));
    EXPECT_EQ(next_words(filled, 9), next_words(drawn, 9));
  }
};

ON_EACH_BACK_END(toy_engines);

TEST_P(toy_engines, fill_as_they_draw) {
  for_each_toy([&](auto toy) {
    expect_fill_to_equal_draws<decltype(toy)>(gr::normal<float>{1, 2});
    expect_fill_to_equal_draws<decltype(toy)>(gr::gamma<float>{1});
    expect_fill_to_equal_draws<decltype(toy)>(ascending{});
  });
}

struct top_byte {
  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    return rng() >> 24;
  }
};

TEST_P(toy_engines, serve_the_driver) {
  constexpr u64 batches = 64;
  mc::settings how{batches * 128};
  how.batch_size = 128;
  for_each_toy([&](auto toy) {
    using engine = decltype(toy);
    double sum = 0;
    for (u64 i = 0; i < how.samples; ++i) sum += toy_word<engine>(9, i / 128, i % 128) >> 24;
    at_place([&](auto where) {
      // Every sum is of small whole numbers, and every division is by a power of two.
      EXPECT_EQ(mc::estimate(where, mc::plain<engine>{gr::seed{9}}, top_byte{}, how)[0].mean,
                sum / static_cast<double>(how.samples));
    });
  });
}

}  // namespace
}  // namespace test
