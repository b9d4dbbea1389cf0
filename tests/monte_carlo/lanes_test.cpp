// Functions in lanes against their plain twins. It is built for each set of vectors.
#include "../../examples/asian_option_in_lanes.hpp"
#include "../../examples/slab.hpp"
#include "../../examples/slab_in_lanes.hpp"
#include "families.hpp"
#include "thread_team.hpp"
#include "wanderers.hpp"

namespace test {
namespace {

constexpr gr::seed lane_seed{1};
constexpr mc::plain<gr::philox_sfc32> quick_method{lane_seed};

struct only_in_lanes {
  unsigned threads = 1;

  template <class Method, class Function>
  mc::result operator()(const Method& method, const Function& function,
                        const mc::settings& how) const {
    mc::detail::task work = mc::detail::task_of(gr::on_cpu{threads}, method, function);
    EXPECT_GT(work.lanes, 1);
    work.insists_on_lanes = true;
    return run(gr::on_cpu{threads}, work, how);
  }
};

template <class Function>
void expect_like_its_scalar_form(const Function& given, const mc::settings& how) {
  const mc::in_lanes function{given};
  mc::detail::task work = mc::detail::task_of(gr::on_cpu{1}, quick_method, function);
  work.run_in_lanes = nullptr;
  EXPECT_EQ(text_of(only_in_lanes{}(quick_method, function, how)),
            text_of(run(gr::on_cpu{1}, work, how)));
}

template <class Plain, class Function>
void expect_twins(const Plain& plain, const Function& function, const mc::settings& how) {
  EXPECT_EQ(text_of(only_in_lanes{}(quick_method, mc::in_lanes{function}, how)),
            text_of(mc::estimate(gr::on_cpu{1}, quick_method, plain, how)));
}

TEST(lanes, serve_every_engine) {
  expect_like_the_plain_wanderer(mc::plain{gr::known::key_of<gr::chacha20>(1)}, only_in_lanes{});
  expect_like_the_plain_wanderer(mc::antithetic<gr::xorwow>{lane_seed}, only_in_lanes{});
  expect_like_the_plain_wanderer(quick_method, only_in_lanes{3});
}

TEST(lanes, serve_every_method) {
  expect_like_the_plain_wanderer(mc::antithetic{lane_seed}, only_in_lanes{});
  expect_like_the_plain_wanderer(mc::quasi{lane_seed, 6}, only_in_lanes{2});
  expect_like_the_plain_wanderer(mc::adaptive{lane_seed, 3}, only_in_lanes{});
}

TEST(lanes, may_be_fewer_than_the_batches_or_more_and_the_last_batch_short) {
  for (const u64 samples : {2, 7, 22, 500, 10007}) {
    mc::settings how{samples};
    how.batch_size = 7;
    how.tally_bins = wandering::bins;
    expect_twins(plain_wanderer{}, wanderer{}, how);
  }
}

TEST(lanes, resume_the_checkpoint_of_the_twin_and_share_a_run_with_it) {
  const scratch_file file;
  const mc::in_lanes function{wanderer{}};
  mc::settings how = wandering_settings(300007, 2);
  how.label = "wanderer";
  const auto plain = [](const mc::settings& given) {
    return mc::estimate(gr::on_cpu{1}, quick_method, plain_wanderer{}, given);
  };
  const std::string wanted = text_of(plain(how));
  const auto as_rank = [&](int rank, const mc::settings& own) {
    return rank == 0 ? plain(own) : only_in_lanes{}(quick_method, function, own);
  };
  EXPECT_EQ(among(3, how, as_rank), std::vector(3, wanted));
  how.checkpoint = file.path;
  EXPECT_THROW(only_in_lanes{}(quick_method, function, breaking_off(how)), broken_off);
  EXPECT_THROW(plain(breaking_off(how)), broken_off);
  EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{2}, quick_method, function, how)), wanted);
}

TEST(lanes, give_the_option_the_bits_of_its_twin) {
  mc::settings how{3001};
  how.batch_size = 40;  // a lane passes into new runs of its engine
  how.controls = {{1, asian_call::geometric_price()}};
  expect_twins(asian_call{}, asian_call_in_lanes{}, how);
}

TEST(lanes, give_children_the_bits_of_their_twins) {
  const mc::antithetic method{lane_seed};
  EXPECT_EQ(text_of(only_in_lanes{}(method, mc::in_lanes{family{}}, 5003)),
            text_of(mc::estimate(gr::on_cpu{1}, method, plain_family{}, 5003)));
}

TEST(lanes, give_up_at_a_childs_wrong_parameter) {
  const mc::plain method{lane_seed};
  const mc::in_lanes function{careless_family_in_steps{}};
  EXPECT_THROW(only_in_lanes{}(method, function, 1 << 16), std::exception);
  EXPECT_THROW(mc::estimate(gr::on_cpu{2}, method, function, 1 << 16), mc::parameter_error);
}

struct waits_on_a_wrong_rate {
  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    gr::varying<float, Source> time = 0;
    while (gr::any(!(time > 1))) time += rng.draw(gr::exponential<float>{-1}, !(time > 1));
    return time;
  }
};

TEST(lanes, end_a_loop_that_the_nan_of_a_wrong_parameter_would_not) {
  const mc::in_lanes function{waits_on_a_wrong_rate{}};
  EXPECT_ANY_THROW(only_in_lanes{}(mc::plain{lane_seed}, function, 1 << 12));
  EXPECT_THROW(mc::estimate(gr::on_cpu{2}, mc::plain{lane_seed}, function, 1 << 12),
               mc::parameter_error);
}

TEST(lanes, count_outputs_that_are_masks) {
  const mc::quasi method{lane_seed, 4};
  for (const bool is_watched : {false, true}) {
    mc::settings how{1 << 15};
    how.batch_size = 16;
    if (is_watched) how.histogram = {0, 2, 2, 1};
    EXPECT_EQ(text_of(only_in_lanes{}(method, mc::in_lanes{particle_in_lanes{}}, how)),
              text_of(mc::estimate(gr::on_cpu{1}, method, particle{}, how)));
  }
}

/// The twin of many<21>, with no branch: its lanes stay in step.
struct many_in_lanes {
  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    gr::array<gr::varying<float, Source>, 4> u;
    GRIDRAND_ROLLED
    for (auto& each : u.items) each = rng.draw(gr::uniform<float>{});
    std::array<gr::varying<float, Source>, 21> made;
    GRIDRAND_ROLLED
    for (int i = 0; i < 21; ++i) made[i] = i * u[3] + u[i % 3];
    return made;
  }
};

TEST(lanes, in_step_give_many_outputs_with_controls) {
  mc::settings how{1 << 14};
  how.controls = {{3, 2.0}, {0, 0.5}};
  const auto expect_for = [&](const auto& method) {
    EXPECT_EQ(text_of(only_in_lanes{}(method, mc::in_lanes{many_in_lanes{}}, how)),
              text_of(mc::estimate(gr::on_cpu{1}, method, many<21>{}, how)));
  };
  expect_for(mc::plain{lane_seed});
  expect_for(mc::quasi{lane_seed, 3});
}

/// Where a mask is not set, the parameters are wrong.
struct with_varying_parameters {
  gr::categorical<int> choice;

  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    const auto z = rng.draw(gr::normal<double>{});
    const auto count = rng.draw(gr::with<gr::poisson<int>>(30 * z), z > 0);
    const auto die = rng.draw(gr::with<gr::integers<gr::u8>>(1, count), count > 0);
    const auto hits = rng.draw(gr::with<gr::binomial<gr::i64>>(die, 0.25F));
    const auto size = rng.draw(gr::with<gr::gamma<float>>(hits, 2), hits != 0);
    const auto part =
        rng.draw(gr::with<gr::uniform<double>>(0, size, gr::interval::open), size > 0);
    return part + hits + rng.draw(choice);
  }
};

TEST(lanes, draw_with_parameters_of_their_own) {
  const gr::weight_table weights{{1, 2, 3}};
  expect_like_its_scalar_form(with_varying_parameters{gr::categorical<int>{weights}}, 5003);
}

/// A lane that never starts holds zeros, which its step would divide by and double in vain.
struct doubles_up {
  template <class Source>
  struct state {
    gr::array<gr::varying<u64, Source>, 2> sizes;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& rng) const {
    return {{{rng() % 9 + 1, 1}}};
  }
  template <class Source>
  GRIDRAND_FN auto step(Source& /*rng*/, state<Source>& s) const {
    auto& size = s.sizes[0];
    s.sizes[1] += 1000 / size;
    int turn = 0;
    for (; turn < 99 && gr::any(size < 100); ++turn) size = gr::select(size < 100, 2 * size, size);
    EXPECT_LT(turn, 99);
    return false;
  }
  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    return s.sizes;
  }
};

TEST(lanes, that_are_idle_neither_trap_nor_keep_a_loop_going) {
  expect_like_its_scalar_form(doubles_up{}, 5);
}

template <class Method, class Function>
std::vector<double> rows_in_lanes(const Method& method, const Function& given,
                                  const mc::settings& how) {
  const mc::in_lanes function{given};
  mc::detail::task work = mc::detail::task_of<mc::detail::row_job>(gr::on_cpu{}, method, function);
  std::vector<double> rows(how.samples * work.outputs);
  work.rows = rows.data();
  work.insists_on_lanes = true;
  EXPECT_GT(work.lanes, 1);
  keep_samples(gr::on_cpu{2}, work, how);
  return rows;
}

TEST(lanes, keep_the_rows_of_the_twin) {
  const mc::quasi method{lane_seed, 4};
  EXPECT_EQ(rows_in_lanes(method, particle_in_lanes{}, 1 << 13),
            rows_of(method, particle{}, 1 << 13));
  const auto walk = [](auto& rng) {
    gr::array<gr::varying<double, std::decay_t<decltype(rng)>>, 300> path;
    auto place = path[0] = rng.draw(gr::normal<double>{});
    GRIDRAND_ROLLED
    for (int i = 1; i < 300; ++i) path[i] = place += rng.draw(gr::normal<double>{});
    return path;
  };
  EXPECT_EQ(rows_in_lanes(quick_method, walk, 1003), rows_of(quick_method, long_walk<300>{}, 1003));
}

TEST(lanes, may_only_tally) {
  const auto scores = [](auto& rng, auto& tally) { tally.add(rng() % 3, 0.5); };
  mc::settings how{1003};
  how.tally_bins = 3;
  expect_twins(scores, scores, how);
}

TEST(lanes, refuse_a_function_that_forgets_a_mask) {
  const auto forgetful = [](auto& rng) {
    auto sum = rng.draw(gr::uniform<float>{});
    while (gr::any(sum < 0.5F)) sum += 0.25F;
    return sum;
  };
  mc::settings how{1000};
  how.batch_size = 20;
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>(
                           [&] { only_in_lanes{}(quick_method, mc::in_lanes{forgetful}, how); }),
                       "mask all that it does under gr::any"));
  EXPECT_THROW(rows_in_lanes(quick_method, forgetful, how), std::invalid_argument);
}

TEST(lanes, refuse_to_divide_an_integer_by_zero) {
  const auto divides = [](auto& rng) {
    const auto k = rng.draw(gr::integers<int>{0, 3});
    return gr::select(k > 0, 100 / k, 0);
  };
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>([&] {
                         only_in_lanes{}(quick_method, mc::in_lanes{divides}, mc::settings{1000});
                       }),
                       "divided by 0"));
}

TEST(lanes, let_the_first_bad_sample_throw) {
  const auto throws = [](auto& rng) {
    const auto word = rng();
    if constexpr (std::is_integral_v<decltype(word)>) {
      if (word % 1000 == 0) throw std::runtime_error{std::to_string(word)};
    } else if (gr::any(word % 1000 == 0)) {
      throw std::runtime_error{"some lane"};
    }
    return word;
  };
  mc::settings how{1 << 16};
  how.batch_size = 1 << 10;
  EXPECT_EQ(outcome_of([&] { return only_in_lanes{2}(quick_method, mc::in_lanes{throws}, how); }),
            outcome_of([&] { return mc::estimate(gr::on_cpu{1}, quick_method, throws, how); }));
}

}  // namespace
}  // namespace test
