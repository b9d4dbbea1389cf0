// split() under each method. lanes_test.cpp has it in lanes, and gpu/refill_test.cu on a GPU.
#include <gridrand/fill.hpp>
#include <optional>
#include <thread>

#include "families.hpp"
#include "support.hpp"

namespace test {
namespace {

template <class Method>
void expect_the_familys_means(const Method& method) {
  const mc::result found = mc::estimate(gr::on_cpu{}, method, plain_family{}, 1 << 17);
  int output = 0;
  for (const double exact : {4.0, 10.0, 0.0}) {
    const mc::statistics& own = found.outputs[output++];
    EXPECT_NEAR(own.mean, exact, 4 * own.std_error);
    EXPECT_LT(own.std_error, 0.05);
  }
}

TEST(children, are_unbiased_under_every_method) {
  for_each_method(gr::seed{1}, [](const auto& method) { expect_the_familys_means(method); });
  expect_the_familys_means(mc::adaptive{gr::seed{1}, 5});
}

// A child that mirrored or repeated its twin would give the pair's mean no variance, or all.
TEST(children, of_an_antithetic_pair_are_unrelated) {
  const auto first_draw = [](auto& rng) { return rng.split().draw(gr::normal<double>{}); };
  const auto found = mc::estimate(gr::on_cpu{}, mc::antithetic{gr::seed{1}}, first_draw, 1 << 16);
  EXPECT_NEAR(found.outputs[0].variance, 0.5, 0.015);
}

template <class Method, class Function>
std::string complaint_about(const Method& method, const Function& function) {
  return message_of<mc::parameter_error>(
      [&] { mc::estimate(gr::on_cpu{2}, method, function, 1 << 16); });
}

TEST(children, end_the_run_at_the_first_wrong_parameter) {
  const auto check = [](const auto& method) {
    const auto itself = [](auto& rng) {
      const double mean = rng.draw(gr::normal<double>{3, 1});
      static_cast<void>(rng.split());
      return gr::poisson<int>{mean}.check() == nullptr ? 1.0 : NAN;
    };
    const std::string found = complaint_about(method, mc::in_lanes{careless_family{}});
    EXPECT_TRUE(mentions(found, "mean must be from 0"));
    try {
      mc::estimate(gr::on_cpu{1}, method, itself, 1 << 16);
      ADD_FAILURE() << "nothing thrown";
    } catch (const mc::non_finite_sample& first) {
      EXPECT_TRUE(mentions(found, "sequence " + std::to_string(first.where.sequence)));
      EXPECT_TRUE(mentions(found, "position " + std::to_string(first.where.position)));
    }
  };
  for_each_method(gr::seed{1}, check);
  EXPECT_TRUE(
      mentions(complaint_about(mc::adaptive{gr::seed{1}, 3}, mc::in_lanes{careless_family{}}),
               "mean must be from 0"));
}

TEST(children, are_heard_like_copies_and_random_access) {
  const mc::plain method{gr::seed{1}};
  const auto from_a_copy = [](gr::generator<>& rng) {
    gr::generator<> copy = rng;
    return copy.draw(gr::normal<double>{0, rng() % 1000 == 0 ? -1.0 : 1.0}) > 0;
  };
  EXPECT_TRUE(mentions(complaint_about(method, from_a_copy), "must be"));
  const auto from_ahead = [](gr::generator<>& rng) {
    return gr::at(rng, 9, gr::poisson<int>{rng.draw(gr::normal<double>{3, 1})}) > 0;
  };
  EXPECT_TRUE(mentions(complaint_about(method, from_ahead), "mean must be from 0"));
}

TEST(children, are_heard_in_rows_and_in_a_run_within_the_run) {
  const mc::plain method{gr::seed{1}};
  const auto with_wrong_row = [&](const auto& draw) {
    return complaint_about(method, [&](gr::generator<>& rng) {
      const double weights[] = {1, rng.draw(gr::normal<double>{3, 1})};
      int row[2];
      draw(rng.split(), gr::multinomial<int>{10, weights, 2}, row);
      return row[0];
    });
  };
  const auto at = [](const auto& child, const auto& law, int* row) { gr::at(child, 5, law, row); };
  const auto in_turn = [](const auto& child, const auto& law, int* row) {
    gr::take_turns{child, 0, 2}.draw(law, row);
  };
  EXPECT_TRUE(mentions(with_wrong_row(at), "weights"));
  EXPECT_EQ(with_wrong_row(in_turn), with_wrong_row(at));

  const auto nested = [&](gr::generator<>& rng) {
    auto child = rng.split();
    const auto inner = [&](auto& /*own*/) { return child.draw(gr::poisson<int>{-1}); };
    return mc::estimate(gr::on_cpu{1}, method, inner, 2)[0].mean;
  };
  EXPECT_TRUE(mentions(complaint_about(method, nested), "mean must be from 0"));
}

TEST(children, are_heard_in_a_fill_with_parameters_for_each_element) {
  const mc::plain method{gr::seed{1}};
  const auto leap = [](gr::generator<>& rng) {
    const double means[] = {1, rng.draw(gr::normal<double>{3, 1})};
    int counts[2];
    gr::fill_each<gr::poisson<int>>(gr::on_cpu{1}, rng, counts, 2, &means[0]);
    return counts[1];
  };
  EXPECT_TRUE(mentions(complaint_about(method, leap), "mean must be from 0"));
  const auto pick = [](gr::generator<>& rng) {
    const int highs[] = {9, -1};
    int picks[2];
    auto child = rng.split();
    gr::fill_each<gr::integers<int>>(gr::on_cpu{1}, child, picks, 2, 0, &highs[0]);
    return picks[1];
  };
  EXPECT_TRUE(mentions(complaint_about(method, pick), "low"));
}

TEST(children, that_outlive_their_run_only_mark_a_wrong_parameter) {
  std::optional<gr::generator<>> kept;
  const auto keep = [&](gr::generator<>& rng) {
    kept = rng.split();
    return rng();
  };
  mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, keep, 1000);
  // The sanitizers would see a write to the run's stack.
  EXPECT_EQ(kept.value_or(gr::generator<>{gr::seed{0}}).draw(gr::poisson<int>{-1}), -1);
}

TEST(children, need_not_be_heard_for_a_source_on_another_thread_to_be) {
  const auto lend = [](gr::generator<>& rng) {
    std::thread{[&] { rng.draw(gr::poisson<int>{-1}); }}.join();
    return 1.0;
  };
  EXPECT_THROW(mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, lend, 10), mc::parameter_error);
}

}  // namespace
}  // namespace test
