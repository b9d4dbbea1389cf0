#include <catalogue/rows.hpp>

#include "support.hpp"

namespace test {
namespace {

constexpr int row_length = 3;
constexpr double row_covariance[] = {4, 1, 0, 1, 2, -1, 0, -1, 3};

/// Two single rows and a fill, against the draws of C++. `given(copy)` makes the arguments.
template <class Law, class Draw, class Fill, class Given>
void expect_rows(const any_place& place, const Law& law, Draw draw, Fill fill, const Given& given) {
  using entry = typename Law::result_type;
  constexpr std::size_t rows = 70;
  std::vector<buffer> copies;
  const auto on_host = given([](const auto& values) { return values.data(); });
  const auto in_place = given([&](const auto& values) {
    return copies.emplace_back(place, values)
        .template data<typename std::decay_t<decltype(values)>::value_type>();
  });
  for (const std::string& engine : engine_names()) {
    const address start{5, 6, 7};
    gr::catalogue::any_generator any = generator_at(start);
    gr::detail::all_engines::for_each([&](auto tag) {
      using own = typename decltype(tag)::type;
      if (engine == own::name) any = generator_at<own>(start);
    });
    std::vector<entry> wanted((rows + 2) * row_length);
    gr::fill_rows(gr::on_cpu{1}, any, law, wanted.data(), rows + 2);

    gridrand_generator rng = in_c(engine, start);
    std::vector<entry> got(2 * row_length);
    for (entry* row : {got.data(), got.data() + row_length}) {
      ASSERT_EQ(
          std::apply([&](auto... each) { return draw(&rng, each..., row_length, row); }, on_host),
          GRIDRAND_OK);
    }
    const buffer out{place, rows * row_length * sizeof(entry)};
    const auto filled = [&](auto... each) {
      return fill(in_c(place), &rng, each..., row_length, out.data<entry>(), rows);
    };
    ASSERT_EQ(std::apply(filled, in_place), GRIDRAND_OK);
    for (const entry each : out.read<entry>()) got.push_back(each);
    EXPECT_EQ(got, wanted) << Law::name << ' ' << engine;
    EXPECT_EQ(position_in_c(rng), std::visit([](const auto& own) { return own.position(); }, any));
  }
}

#define BOTH(name) gridrand_##name, gridrand_fill_##name
#define EXPECT_REALS(T, type)                                                                 \
  {                                                                                           \
    const std::vector<T> values{0.5, 2, 7};                                                   \
    const auto factor = gr::factor_covariance<T>(row_covariance, row_length);                 \
    c_table table;                                                                            \
    ASSERT_EQ(gridrand_table_of_covariance_##type(&table.handle, row_covariance, row_length), \
              GRIDRAND_OK);                                                                   \
    expect_rows(place, gr::multivariate_normal<T>{values.data(), factor.data(), row_length},  \
                BOTH(multivariate_normal_##type), [&](auto copy) {                            \
                  return std::tuple{copy(values), table.handle};                              \
                });                                                                           \
    expect_rows(place, gr::dirichlet<T>{values.data(), row_length}, BOTH(dirichlet_##type),   \
                [&](auto copy) { return std::tuple{copy(values)}; });                         \
    expect_rows(place, gr::on_sphere<T>{row_length}, BOTH(on_sphere_##type),                  \
                [](auto) { return std::tuple{}; });                                           \
  }
#define EXPECT_COUNTS(T)                                                                         \
  expect_rows(place, gr::multinomial<T>{200, weights.data(), row_length}, BOTH(multinomial_##T), \
              [&](auto copy) {                                                                   \
                return std::tuple{200, copy(weights)};                                           \
              });                                                                                \
  expect_rows(place, gr::multivariate_hypergeometric<T>{90, colors.data(), row_length},          \
              BOTH(multivariate_hypergeometric_##T), [&](auto copy) {                            \
                return std::tuple{90, copy(colors)};                                             \
              })

TEST_P(c_fills, and_draws_of_rows_equal_those_of_cpp) {
  const std::vector<double> weights{1, 5, 2};
  const std::vector<u64> colors{40, 70, 100};
  EXPECT_REALS(double, f64)
  EXPECT_REALS(float, f32)
  EXPECT_COUNTS(i64);
  EXPECT_COUNTS(i32);
  EXPECT_COUNTS(u64);
  EXPECT_COUNTS(u32);
  EXPECT_COUNTS(u8);
  EXPECT_EQ(gr::detail::all_row_laws::size, 16) << "add the new distribution above";
}

TEST(c_rows, and_tables_refuse_wrong_arguments) {
  gridrand_generator rng = gridrand_philox(1, 2);
  const double good[] = {1, 2, 3};
  const double bad[] = {1, -2, 3, 1};
  std::array<double, 3> row{};
  c_table table;
  EXPECT_TRUE(refused(gridrand_table_of_weights(&table.handle, bad, 3), "negative"));
  EXPECT_TRUE(refused(gridrand_table_of_weights(&table.handle, nullptr, 3), "weights is null"));
  EXPECT_TRUE(refused(gridrand_table_of_weights(nullptr, good, 3), "table is null"));
  EXPECT_TRUE(refused(gridrand_table_of_pieces(&table.handle, good, 3, good, 1), "3 edges take"));
  EXPECT_TRUE(refused(gridrand_table_of_covariance_f64(&table.handle, bad, 2), "symmetric"));
  EXPECT_TRUE(refused(gridrand_table_of_covariance_f64(&table.handle, bad, -1), "covariance"));
  ASSERT_EQ(table.handle, nullptr);

  ASSERT_EQ(gridrand_table_of_covariance_f64(&table.handle, row_covariance, 3), GRIDRAND_OK);
  const float mean[3] = {};
  float floats[3];
  EXPECT_TRUE(
      refused(gridrand_multivariate_normal_f32(&rng, mean, table.handle, 3, floats), "f32"));
  EXPECT_TRUE(refused(gridrand_multivariate_normal_f64(&rng, good, table.handle, 2, row.data()),
                      "has 3 columns, not 2"));
  EXPECT_TRUE(refused(gridrand_try_piecewise_linear_f32(&rng, table.handle, floats), "weights"));
  for (const auto& [alpha, columns, cause] :
       {std::tuple<const double*, int, const char*>{bad, 3, "alpha"},
        {nullptr, 3, "null"},
        {row.data(), 3, "also the output"},
        {good, 0, "one column"}}) {
    EXPECT_TRUE(refused(gridrand_dirichlet_f64(&rng, alpha, columns, row.data()), cause));
    EXPECT_TRUE(refused(
        gridrand_fill_dirichlet_f64(gridrand_on_cpu(1), &rng, alpha, columns, row.data(), 1),
        cause));
  }
  EXPECT_EQ(row, decltype(row){});
  EXPECT_EQ(position_in_c(rng), 0U);
}

}  // namespace
}  // namespace test
