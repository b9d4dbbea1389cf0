#include <optional>

#include "support/back_ends.hpp"
#include "support/own_laws.hpp"

namespace test {
namespace {

#if defined(__CUDACC__)
__global__ void index_sobol_points(gr::sobol points, float* out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] =
      points.at(blockIdx.x, threadIdx.x, gr::normal<float>{});
}
#endif

class sobol_fills : public back_end_test {
 protected:
  gr::sobol_view view_of(const gr::sobol_table& table) {
    if (std::holds_alternative<gr::on_cpu>(place)) return table;
    return copy_.emplace(table);
  }

  template <class Law>
  void fill_at(const gr::sobol& points, const Law& law, typename Law::result_type* out, u64 count,
               u64 first, gr::sobol_order order = gr::sobol_order::by_point) {
    if (const auto* cpu = std::get_if<gr::on_cpu>(&place)) {
      gr::fill_sobol(*cpu, points, law, out, count, first, order);
    } else if constexpr (gr::detail::listed_as<Law> >= 0 || has_nvcc) {
      gr::fill_sobol(gr::on_cuda{}, points, law, out, count, first, order);
    }
  }

  template <class Law>
  void expect_points(const Law& law, u64 dimensions, u64 first, u64 count, u64 variant) {
    using value = typename Law::result_type;
    const gr::sobol_table table{dimensions};
    const auto points_in = [&](gr::sobol_view view) {
      return variant % 4 < 3 ? gr::sobol{view, gr::seed{variant}, gr::sequence{first}}
                             : gr::sobol{view};
    };
    const bool by_point = variant / 4 % 2 == 0;
    const gr::sobol points = points_in(table);
    std::vector<value> wanted(count * dimensions);
    for (u64 i = 0; i < wanted.size(); ++i) {
      wanted[i] = by_point ? points.at(first + i / dimensions, i % dimensions, law)
                           : points.at(first + i % count, i / count, law);
    }
    std::vector<u8> bytes = bytes_of(wanted);
    bytes.insert(bytes.begin(), sizeof(value), buffer::guard);
    bytes.resize(bytes.size() + 64, buffer::guard);
    const buffer out{place, bytes.size()};
    fill_at(points_in(view_of(table)), law, out.data<value>() + 1, count, first,
            by_point ? gr::sobol_order::by_point : gr::sobol_order::by_dimension);
    EXPECT_TRUE(same_bytes(out.read(), bytes)) << Law::name << ", " << dimensions << " dimensions, "
                                               << count << " from " << first << ", " << variant;
  }

  template <class Law>
  void expect_any_points(const Law& law, int cases) {
    const u64 last = gr::detail::largest<typename Law::input_type>;
    for (int i = 0; i < cases; ++i) {
      const u64 dimensions = 1 + random_.below(i % 3 == 0 ? 700 : 20);
      const u64 count = random_.below(20000 / dimensions) >> random_.below(8);
      const u64 latest = last - (count == 0 ? 0 : count - 1);
      expect_points(law, dimensions,
                    i % 5 == 0 ? latest : std::min(random_.awkward() & last, latest), count,
                    random_.any());
    }
  }

 private:
#if defined(__CUDACC__)
  static constexpr bool has_nvcc = true;
#else
  static constexpr bool has_nvcc = false;
#endif
  std::optional<gr::portable<gr::sobol_table>> copy_;
  chance random_;
};

TEST_P(sobol_fills, equal_the_points_one_by_one) {
  expect_any_points(gr::bits<u32>{}, 60);
  expect_any_points(gr::bits<u64>{}, 60);
  expect_any_points(gr::bits<u8>{}, 5);
  expect_any_points(gr::uniform<float>{-1, 2}, 5);
  expect_any_points(gr::normal<gr::f16>{}, 5);
  expect_any_points(gr::normal<double>{1, 2}, 5);
  expect_any_points(gr::weibull<double>{2, 3}, 5);
  expect_any_points(die{}, 5);
}

TEST_P(sobol_fills, are_right_when_long_enough_to_be_shared_out) {
  const u64 scale = std::holds_alternative<gr::on_cuda>(place) ? 32 : 1;
  expect_points(gr::bits<u32>{}, 3, 12345, 200001 * scale, 0);
  expect_points(gr::bits<u64>{}, 2, 0xFFFF0000, 300001 * scale, 4);
  expect_points(gr::bits<u32>{}, 21201, 5, 30 * scale, 1);
}

TEST_P(sobol_fills, refuse_what_they_cannot_do_and_write_nothing) {
  const gr::sobol_table table{2};
  const gr::sobol points{view_of(table)};
  const buffer out{place, 64};
  const auto past = [&](auto law, u64 first) {
    using value = typename decltype(law)::result_type;
    return message_of<std::out_of_range>(
        [&] { fill_at(points, law, out.data<value>(), 2, first); });
  };
  EXPECT_TRUE(mentions(past(gr::uniform<float>{}, 0xFFFFFFFF), "2^32 - 1"));
  EXPECT_TRUE(mentions(past(gr::uniform<double>{}, top), "2^64 - 1"));

  const auto wrong = [&](const gr::sobol& set, double stddev, double* to, u64 count) {
    return message_of<std::invalid_argument>([&] {
      fill_at(set, gr::normal<double>{0, stddev}, to, count, 0);
    });
  };
  EXPECT_TRUE(mentions(wrong(points, -1, out.data<double>(), 1), "stddev"));
  EXPECT_TRUE(mentions(wrong(points, 1, nullptr, 1), "null"));
  EXPECT_TRUE(mentions(wrong(points, 1, out.data<double>(), top / 4), "address space"));
  EXPECT_TRUE(
      mentions(wrong(gr::sobol{gr::sobol_view{}}, 1, out.data<double>(), 1), "no sobol_table"));
  if (std::holds_alternative<gr::on_cuda>(place)) {
    EXPECT_TRUE(
        mentions(wrong(gr::sobol{table}, 1, out.data<double>(), 1), "make it gr::portable"));
  }
  EXPECT_EQ(out.read(), std::vector<u8>(64, buffer::guard));
}

ON_EACH_BACK_END(sobol_fills);

#if defined(__CUDACC__)
using sobol_in_a_kernel = gpu_test;

TEST_F(sobol_in_a_kernel, equals_the_fill_on_the_cpu) {
  const gr::sobol_table table{96};
  const gr::portable copy{table};
  std::vector<float> wanted(96 * 1000);
  gr::fill_sobol(gr::on_cpu{}, gr::sobol{table, gr::seed{5}}, gr::normal<float>{}, wanted.data(),
                 1000);
  const buffer out{gr::on_cuda{}, wanted.size() * sizeof(float)};
  index_sobol_points<<<1000, 96>>>(gr::sobol{copy, gr::seed{5}}, out.data<float>());
  EXPECT_TRUE(same_bytes(out.read(), bytes_of(wanted)));
}
#endif

}  // namespace
}  // namespace test
