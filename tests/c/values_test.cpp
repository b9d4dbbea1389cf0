// Every distribution and type that <gridrand.h> declares, against the scalar draws of C++.
#include <cfenv>
#include <known_answers/host.hpp>
#include <map>
#include <set>
#include <thread>
#include <tuple>

#include "support.hpp"

namespace test {
namespace {

struct c_arguments {
  gr::known::parameter_list numbers;
  const gridrand_table* table;
};

struct c_entry {
  std::string declared;
  void (*draw)(gridrand_generator*, const c_arguments&, void* out);
  gridrand_status (*try_draw)(gridrand_generator*, const c_arguments&, void* out);
  gridrand_status (*fill)(gridrand_place, gridrand_generator*, const c_arguments&, void* out,
                          std::size_t count);
};

template <class T>
T argument_as(double number, const gridrand_table* table) {
  if constexpr (std::is_pointer_v<T>) {
    return table;
  } else {
    return gr::known::parameter_as<T>(number, {});
  }
}

template <class Value, class... Parameters>
Value value_type_of(Value (*draw)(gridrand_generator*, Parameters...));

template <class... Parameters, std::size_t... Places, class Call>
auto call_with(std::index_sequence<Places...> /*places*/, [[maybe_unused]] const c_arguments& given,
               const Call& call) {
  return call(argument_as<Parameters>(given.numbers[Places], given.table)...);
}

template <class Value, class... Parameters, class Call>
auto with_arguments(Value (* /*draw*/)(gridrand_generator*, Parameters...),
                    const c_arguments& given, const Call& call) {
  return call_with<Parameters...>(std::index_sequence_for<Parameters...>{}, given, call);
}

template <auto Draw, auto Try, auto Fill>
c_entry c_entry_of(const char* declared) {
  using value = decltype(value_type_of(Draw));
  return {declared,
          [](gridrand_generator* rng, const c_arguments& given, void* out) {
            *static_cast<value*>(out) =
                with_arguments(Draw, given, [&](auto... each) { return Draw(rng, each...); });
          },
          [](gridrand_generator* rng, const c_arguments& given, void* out) {
            return with_arguments(Draw, given, [&](auto... each) {
              return Try(rng, each..., static_cast<value*>(out));
            });
          },
          [](gridrand_place place, gridrand_generator* rng, const c_arguments& given, void* out,
             std::size_t count) {
            return with_arguments(Draw, given, [&](auto... each) {
              return Fill(place, rng, each..., static_cast<value*>(out), count);
            });
          }};
}

const c_entry& c_entry_for(std::string law, const std::string& type) {
#define ENTRY(name, declared) \
  {#name, c_entry_of<gridrand_##name, gridrand_try_##name, gridrand_fill_##name>(declared)},
  static const std::map<std::string, c_entry> all{
#include "entries.inc"
  };
#undef ENTRY
  std::replace(law.begin(), law.end(), '-', '_');
  return all.at(law + '_' + type);
}

/// The arguments of a known answer, with the table that known::table_of would make.
c_arguments arguments_of(const recipe& what, c_table& table, int rounding = FE_TONEAREST) {
  c_arguments given{what.parameters, nullptr};
  if (what.law == "integers" && what.type != "u64") {
    const double most = what.type == "u8" ? 255 : what.type == "u32" ? 0xFFFFFFFF : 0x7FFFFFFF;
    if (what.type != "i64") given.numbers[1] = std::min(given.numbers[1], most);
  }
  if (!gr::known::has_table(what.law)) return given;
  const auto count = static_cast<std::size_t>(what.parameters[0]);
  std::vector<double> weights(count);
  std::vector<double> edges(what.law == "piecewise-linear" ? count : count + 1);
  for (std::size_t i = 0; i < count; ++i) weights[i] = gr::known::weight_at(i);
  for (std::size_t i = 0; i < edges.size(); ++i) edges[i] = gr::known::edge_at(i);
  std::fesetround(rounding);
  EXPECT_EQ(what.law == "categorical"
                ? gridrand_table_of_weights(&table.handle, weights.data(), count)
                : gridrand_table_of_pieces(&table.handle, edges.data(), edges.size(),
                                           weights.data(), count),
            GRIDRAND_OK);
  std::fesetround(FE_TONEAREST);
  given.table = table.handle;
  return given;
}

TEST(c_header, names_the_parameters_of_every_entry_in_order) {
  for (const auto& entry : gr::catalogue::entries()) {
    const std::string& declared = c_entry_for(entry.name, entry.type).declared;
    std::size_t at = declared.find(',');
    for (const auto& parameter : entry.parameters) {
      const std::size_t end = declared.find(',', at + 1);
      const std::size_t start = declared.find_last_of(" *", end) + 1;
      EXPECT_EQ(declared.substr(start, end - start), parameter.name) << entry.name;
      at = end;
    }
    EXPECT_EQ(declared.find(',', at + 1), std::string::npos) << entry.name;
  }
}

TEST_P(c_fills, and_draws_in_any_mixture_equal_the_draws_of_cpp) {
  std::set<std::string> covered;
  chance random;
  for (recipe what : known_recipes()) {
    if (gr::known::has_table(what.law) && what.parameters[0] == 0) continue;  // a Poisson table
    covered.insert(what.law + what.type);
    const c_entry& entry = c_entry_for(what.law, what.type);
    const std::size_t bytes = gr::catalogue::find(what.law, what.type).bytes;
    c_table table;
    const c_arguments given = arguments_of(what, table);
    for (const std::string& engine : engine_names()) {
      what.engine = engine;
      SCOPED_TRACE(what.name());
      const address start = random.address_with_room(1 << 20);
      gridrand_generator rng = in_c(engine, start);
      std::vector<u8> got;
      for (const std::size_t filled : {0, 3, 101}) {
        const buffer out{place, (filled + 1) * bytes};
        ASSERT_EQ(entry.fill(in_c(place), &rng, given, out.data(), filled), GRIDRAND_OK);
        const std::vector<u8> values = out.read();
        ASSERT_EQ(values.back(), buffer::guard);
        got.insert(got.end(), values.begin(), values.end() - static_cast<int>(bytes));
        for (int i = 0; i < 75; ++i) {
          alignas(u64) u8 value[sizeof(u64)];
          if (i % 3 != 0) entry.draw(&rng, given, value);
          if (i % 3 == 0) {
            ASSERT_EQ(entry.try_draw(&rng, given, value), GRIDRAND_OK);
          }
          got.insert(got.end(), value, value + bytes);
        }
      }
      ASSERT_TRUE(same_bytes(got, what.draws(start, got.size() / bytes)));
      ASSERT_EQ(position_in_c(rng), start.position + got.size() / bytes * subject_of(what).words);
    }
  }
  EXPECT_EQ(covered.size(), gr::catalogue::entries().size());
}

TEST(c_draws, and_fills_refuse_each_real_parameter_that_is_nan) {
  for (const recipe& what : known_recipes()) {
    const auto& parameters = gr::catalogue::find(what.law, what.type).parameters;
    const c_entry& entry = c_entry_for(what.law, what.type);
    for (int i = 0; i < static_cast<int>(parameters.size()); ++i) {
      if (parameters[i].standard.index() > 1) continue;
      SCOPED_TRACE(what.name());
      gridrand_generator rng = gridrand_philox(1, 2);
      std::array<u64, 40> out{};
      c_arguments given{what.parameters, nullptr};
      entry.draw(&rng, given, out.data());
      out = {};
      const gridrand_generator before = rng;
      recipe wrong = what;
      wrong.parameters[i] = given.numbers[i] = std::numeric_limits<double>::quiet_NaN();
      const std::string cause = wrong.fault();
      for (int again = 0; again < 2; ++again) {
        ASSERT_TRUE(refused(entry.try_draw(&rng, given, out.data()), cause));
      }
      for (const std::size_t count : {0, 2, 40}) {
        ASSERT_TRUE(refused(entry.fill(gridrand_on_cpu(1), &rng, given, out.data(), count), cause));
      }
      ASSERT_EQ(out, decltype(out){});
      ASSERT_TRUE(is_same_memory(rng, before));
    }
  }
}

TEST(c_draws, refuse_what_c_would_wrap_or_let_pass) {
  gridrand_generator rng = gridrand_philox(1, 2);
  u8 byte = 7;
  u32 word = 7;
  double real = 7;
  EXPECT_TRUE(refused(gridrand_try_integers_u8(&rng, 0, 256, &byte), "must fit the type"));
  EXPECT_TRUE(refused(gridrand_try_integers_u32(&rng, -1, 5, &word), "must fit the type"));
  EXPECT_TRUE(refused(gridrand_try_integers_u32(&rng, 6, 5, &word), "not be above high"));
  EXPECT_TRUE(refused(gridrand_try_binomial_u32(&rng, -1, 0.5, &word), "trials"));
  EXPECT_TRUE(refused(gridrand_try_hypergeometric_u32(&rng, -1, 5, 2, &word), "ngood"));
  EXPECT_TRUE(refused(gridrand_try_bernoulli_u8(&rng, 1.5, &byte), "p must be"));
  EXPECT_TRUE(refused(gridrand_try_uniform_f64(&rng, 0, 1, 3, &real), "interval must be"));
  EXPECT_TRUE(refused(gridrand_try_categorical_u32(&rng, nullptr, &word), "must be given"));
  EXPECT_TRUE(
      refused(gridrand_try_bits_u32(&rng, nullptr), "gridrand_try_bits_u32: value is null"));
  EXPECT_TRUE(refused(gridrand_fill_bits_u32(gridrand_on_cpu(1), &rng, nullptr, 1), "null"));
  EXPECT_TRUE(refused(gridrand_fill_bits_u32(gridrand_on_cpu(-1), &rng, &word, 1), "threads"));
  EXPECT_TRUE(refused(gridrand_fill_bits_u32({9, 0, nullptr}, &rng, &word, 1), "the place"));
  const gridrand_place cpu = gridrand_on_cpu(1);
  const auto minus_one = static_cast<std::size_t>(-1);
  EXPECT_TRUE(refused(gridrand_fill_normal_f64(cpu, &rng, 0, 1, &real, minus_one), "negative"));
  EXPECT_TRUE(refused(gridrand_fill_on_sphere_f64(cpu, &rng, 1, &real, minus_one), "negative"));
  EXPECT_EQ(std::tuple(byte, word, real, position_in_c(rng)), std::tuple(7, 7, 7, 0));
}

TEST(c_draws, without_a_status_stop_the_program) {
  gridrand_generator rng = gridrand_philox(1, 2);
  EXPECT_DEATH(gridrand_poisson_u32(&rng, -1), "gridrand_poisson_u32: mean must be from 0");
  EXPECT_DEATH(gridrand_bits_u32(nullptr), "the generator is null");
}

TEST(c_draws, follow_parameters_and_widths_that_change_on_several_threads) {
  const auto compare = [](auto tag) {
    using engine = typename decltype(tag)::type;
    for (const u64 position : {u64{5}, top - 700}) {
      auto wanted = generator_at<engine>({3, 4, position});
      gridrand_generator rng = in_c(engine::name, {3, 4, position});
      chance random;
      for (int i = 0; i < 3000; ++i) {
        const double shape = 1 + static_cast<double>(random.below(3) + sizeof wanted);
        if (random.below(2) == 0) {
          ASSERT_EQ(gridrand_bits_u32(&rng), wanted());
        }
        ASSERT_EQ(gridrand_gamma_f64(&rng, shape, 2), wanted.draw(gr::gamma<>{shape, 2}));
        ASSERT_EQ(position_in_c(rng), wanted.position());
      }
    }
  };
  std::vector<std::thread> threads;
  gr::detail::all_engines::for_each([&](auto tag) { threads.emplace_back(compare, tag); });
  for (std::thread& each : threads) each.join();
}

TEST(c_fills_on_cpu, and_their_tables_ignore_the_rounding_mode) {
  const auto filled = [](const recipe& what, int rounding, std::size_t count) {
    std::vector<u64> out(count);
    gridrand_generator rng = gridrand_philox(1, 2);
    c_table table;
    c_arguments given = arguments_of(what, table, rounding);
    if (what.type == "f32" || what.type == "f16" || what.type == "bf16") {
      // Otherwise the call itself would round them.
      for (double& number : given.numbers.items) number = static_cast<float>(number);
    }
    const c_entry& entry = c_entry_for(what.law, what.type);
    std::fesetround(rounding);
    EXPECT_EQ(entry.fill(gridrand_on_cpu(1), &rng, given, out.data(), count), GRIDRAND_OK);
    EXPECT_EQ(std::fegetround(), rounding);
    std::fesetround(FE_TONEAREST);
    return out;
  };
  for (const recipe& what : known_recipes()) {
    if (gr::known::has_table(what.law) && what.parameters[0] == 0) continue;  // a Poisson table
    for (const std::size_t count : {15, 40}) {
      const std::vector<u64> wanted = filled(what, FE_TONEAREST, count);
      ASSERT_EQ(filled(what, FE_UPWARD, count), wanted) << what.name() << ", " << count;
    }
  }
}

TEST(c_draws, keep_nothing_of_an_earlier_rounding_mode) {
  for (const double shape : {2.3, 3.7, 5.1, 9.9}) {
    gridrand_generator rng = gridrand_philox(1, 2);
    std::fesetround(FE_UPWARD);
    gridrand_gamma_f64(&rng, shape, 1);
    std::fesetround(FE_TONEAREST);
    auto wanted = generator_at<gr::philox>({1, 2, position_in_c(rng)});
    for (int i = 0; i < 20; ++i) {
      ASSERT_EQ(gridrand_gamma_f64(&rng, shape, 1), wanted.draw(gr::gamma<>{shape, 1}));
    }
  }
}

TEST_P(c_fills, stop_at_the_last_position) {
  for (const std::size_t count : {4, 40}) {
    gridrand_generator rng = in_c("philox", {1, 2, top - 2});
    const buffer out{place, count * sizeof(u32)};
    EXPECT_TRUE(refused(gridrand_fill_bits_u32(in_c(place), &rng, out.data<u32>(), count),
                        "last position", GRIDRAND_PAST_THE_END));
    EXPECT_EQ(out.read(), std::vector<u8>(count * sizeof(u32), buffer::guard));
    EXPECT_EQ(gridrand_fill_bits_u32(in_c(place), &rng, out.data<u32>(), 3), GRIDRAND_OK);
    wait_for(place);
  }
}

TEST(c_fills_on_cuda, say_so_if_there_is_no_gpu) {
  if (!gr::query_cuda().devices.empty()) GTEST_SKIP() << "there is a GPU";
  gridrand_generator rng = gridrand_philox(1, 2);
  float out = 0;
  EXPECT_TRUE(refused(gridrand_fill_normal_f32(gridrand_on_cuda(nullptr), &rng, 0, 1, &out, 1),
                      "CUDA", GRIDRAND_CUDA_ERROR));
  EXPECT_EQ(position_in_c(rng), 0U);
}

INSTANTIATE_TEST_SUITE_P(on, c_fills, testing::Values("scalar", "cuda"),
                         [](const auto& each) { return each.param == "cuda" ? "cuda" : "cpu"; });

}  // namespace
}  // namespace test
