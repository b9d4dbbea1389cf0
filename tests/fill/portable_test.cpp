#include <gridrand/fill.hpp>

#include "support/back_ends.hpp"
#include "support/forked.hpp"

namespace test {
namespace {

bool portable_tables_serve_the_host() {
  const gr::weight_table weights{{1, 0, 3}};
  gr::portable first_owner{weights};
  const auto choices = std::move(first_owner);
  auto rng = generator_at({});
  auto same = rng;
  std::vector<i64> chosen(99);
  gr::fill(gr::on_cpu{1}, rng, gr::categorical<>{choices}, chosen.data(), chosen.size());

  const gr::sobol_table table{3};
  const gr::portable directions{table};
  std::vector<u32> points(3 * 99);
  std::vector<u32> wanted(3 * 99);
  gr::fill_sobol(gr::on_cpu{1}, gr::sobol{directions}, gr::bits<u32>{}, points.data(), 99);
  gr::fill_sobol(gr::on_cpu{1}, gr::sobol{table}, gr::bits<u32>{}, wanted.data(), 99);
  return chosen == draws(same, gr::categorical<>{weights}, 99) && points == wanted &&
         gr::sobol{directions}.at(98, 2, gr::bits<u32>{}) == wanted.back();
}

TEST(portable_tables, serve_the_host_and_a_forked_process) {
  EXPECT_TRUE(portable_tables_serve_the_host());
  expect_in_a_forked_child(portable_tables_serve_the_host);
}

TEST(portable_tables, are_asked_for_by_a_cuda_fill_of_plain_ones) {
  const gr::weight_table weights{{1, 2}};
  const gr::sobol_table directions{1};
  auto rng = generator_at({});
  u32 out = 0;
  const auto expect_advice = [](const auto& call) {
    EXPECT_TRUE(mentions(message_of<std::invalid_argument>(call), "make it gr::portable"));
  };
  expect_advice([&] { gr::fill(gr::on_cuda{}, rng, gr::categorical<u32>{weights}, &out, 1); });
  expect_advice(
      [&] { gr::fill_sobol(gr::on_cuda{}, gr::sobol{directions}, gr::bits<u32>{}, &out, 1); });
}

TEST(portable_tables, are_not_blamed_for_a_missing_gpu) {
  if (!gr::query_cuda().devices.empty()) GTEST_SKIP() << "this machine has a GPU";
  const gr::portable weights{gr::weight_table{{1, 2}}};
  const gr::portable directions{gr::sobol_table{1}};
  auto rng = generator_at({});
  u32 out = 0;
  EXPECT_THROW(gr::fill(gr::on_cuda{}, rng, gr::categorical<u32>{weights}, &out, 1),
               gr::cuda_error);
  EXPECT_THROW(gr::fill_sobol(gr::on_cuda{}, gr::sobol{directions}, gr::bits<u32>{}, &out, 1),
               gr::cuda_error);
}

}  // namespace
}  // namespace test
