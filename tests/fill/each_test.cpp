// Parameters per element. nvcc compiles this file when there is one, as it must for CUDA's.
#include <cmath>

#include "support/back_ends.hpp"

namespace test {
namespace {

constexpr std::size_t grid_rows = 53;
constexpr std::size_t grid_columns = 211;
constexpr std::size_t elements = grid_rows * grid_columns;

class fill_each : public back_end_test {
 protected:
  template <class Law, class Engine, class... Parameters>
  std::vector<u8> filled(gr::generator<Engine>& rng, Parameters... parameters) {
    using value = typename Law::result_type;
    const buffer out{place, elements * sizeof(value)};
    if (const auto* cpu = std::get_if<gr::on_cpu>(&place)) {
      gr::fill_each<Law>(*cpu, rng, out.data<value>(), elements, parameters...);
    } else {
#if defined(__CUDACC__)
      gr::fill_each<Law>(std::get<gr::on_cuda>(place), rng, out.data<value>(), elements,
                         parameters...);
#endif
    }
    return out.read();
  }

  /// `recipe_of(i)` names the law of element i, whose value is then drawn at its own address.
  template <class Law, class... Parameters>
  void expect_draws(const std::function<recipe(std::size_t)>& recipe_of, Parameters... parameters) {
    constexpr u64 words = gr::words_per_value<Law>;
    gr::detail::all_engines::for_each([&](auto tag) {
      using engine = typename decltype(tag)::type;
      auto rng = generator_at<engine>({5, 6, 7});
      const std::vector<u8> got = filled<Law>(rng, parameters...);
      EXPECT_EQ(rng.position(), 7 + elements * words);
      std::vector<u8> wanted;
      for (std::size_t i = 0; i < elements; ++i) {
        recipe what = recipe_of(i);
        what.engine = engine::name;
        for (const u8 byte : what.draws({5, 6, 7 + i * words}, 1)) wanted.push_back(byte);
      }
      EXPECT_TRUE(same_bytes(got, wanted)) << engine::name;
    });
  }
};

ON_EACH_BACK_END(fill_each);

TEST_P(fill_each, gives_each_element_its_own_mean_and_marks_the_bad_ones) {
  std::vector<double> means(elements);
  for (std::size_t i = 0; i < elements; ++i)
    means[i] = std::pow(1.3, static_cast<double>(i * 7 % 50)) / 100;
  means[3] = -10;
  means[4] = std::nan("");
  means[elements - 1] = 1e10;
  const buffer given{place, means};
  expect_draws<gr::poisson<u32>>(
      [&](std::size_t i) {
        return recipe{"poisson", "u32", {{means[i]}}};
      },
      given.data<double>());
}

TEST_P(fill_each, takes_a_parameter_for_each_row_and_for_each_column) {
  std::vector<float> numbers(grid_columns);
  for (std::size_t i = 0; i < grid_columns; ++i) numbers[i] = static_cast<float>(i) / 8;
  const buffer given{place, numbers};
  expect_draws<gr::gamma<float>>(
      [&](std::size_t i) {
        return recipe{"gamma", "f32", {{numbers[i / grid_columns], numbers[i % grid_columns]}}};
      },
      gr::per_row{given.data<float>(), grid_columns},
      gr::per_column{given.data<float>(), grid_columns});
}

TEST_P(fill_each, with_equal_parameters_equals_fill) {
  const buffer trials{place, std::vector<i32>(elements, 1000)};
  auto rng = generator_at({});
  EXPECT_TRUE(same_bytes(filled<gr::binomial<i64>>(rng, trials.data<i32>(), 0.3),
                         recipe{"binomial", "i64", {{1000, 0.3}}}.draws({}, elements)));
  rng = generator_at({});
  EXPECT_TRUE(same_bytes(filled<gr::normal<gr::bf16>>(rng, 2.0F, 3.0F),
                         recipe{"normal", "bf16", {{2, 3}}}.draws({}, elements)));
}

TEST_P(fill_each, gives_integers_two_words_whatever_their_range) {
  std::vector<i64> highs(elements);
  for (std::size_t i = 0; i < elements; ++i) highs[i] = (i64{1} << i % 63) - 2;
  const buffer given{place, highs};
  auto rng = generator_at({});
  auto by_hand = rng;
  std::vector<i64> wanted(elements);
  for (std::size_t i = 0; i < elements; ++i)
    wanted[i] = by_hand.draw(gr::integers<>{0, highs[i]}.long_form());
  EXPECT_TRUE(same_bytes(filled<gr::integers<>>(rng, i64{0}, given.data<i64>()), bytes_of(wanted)));
  EXPECT_EQ(rng.position(), 2 * elements);
}

TEST_P(fill_each, refuses_a_missing_array) {
  auto rng = generator_at({});
  double* const none = nullptr;
  EXPECT_THROW(filled<gr::poisson<u32>>(rng, none), std::invalid_argument);
  const buffer given{place, 4};
  EXPECT_THROW(filled<gr::gamma<float>>(rng, gr::per_row{given.data<float>(), 0},
                                        gr::per_column{given.data<float>(), 1}),
               std::invalid_argument);
  EXPECT_EQ(rng.position(), 0U);
}

}  // namespace
}  // namespace test
