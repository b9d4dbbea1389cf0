#include <cmath>

#include "support/back_ends.hpp"

namespace test {
namespace {

/// NaN for a real, and else all ones.
std::vector<u8> marks(const recipe& what, std::size_t bytes, std::size_t count) {
  std::vector<u8> all(bytes * count, 0xFF);
  if (what.type.find('f') == std::string::npos) return all;
  for (std::size_t i = 1; i <= count; ++i) all[i * bytes - 1] = 0x7F;
  return all;
}

void expect_refused(const recipe& what, const std::string& cause) {
  SCOPED_TRACE(what.name());
  const subject law = subject_of(what);
  u64 out = 7;
  const auto fill = [&] { law.fill(gr::on_cpu{}, {}, &out, 1, whole(1)); };
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>(fill), cause));
  EXPECT_EQ(out, 7U);
  if (what.law == "bernoulli" && !std::isnan(what.parameters[0])) return;
  EXPECT_TRUE(same_bytes(law.draws({}, 20), marks(what, law.bytes, 20)));
}

TEST(parameters, that_are_not_finite_stop_a_fill_and_mark_a_draw) {
  for (const recipe& sound : known_recipes()) {
    if (sound.engine != "chacha20") continue;  // it has each law in each type once
    int place = -1;
    for (const auto& parameter : gr::catalogue::find(sound.law, sound.type).parameters) {
      ++place;
      if (parameter.standard.index() > 1) continue;  // no real
      for (const double bad : {std::nan(""), -std::nan(""), HUGE_VAL, -HUGE_VAL}) {
        const bool is_open_end = bad == (parameter.name == "low" ? -HUGE_VAL : HUGE_VAL);
        if (sound.law == "truncated-normal" && place >= 2 && is_open_end) continue;
        recipe what = sound;
        what.parameters[place] = bad;
        expect_refused(what, parameter.name);
      }
    }
  }
}

TEST(parameters, out_of_range_do_too) {
  for (const char* real : {"f64", "f32"}) {
    const bool is_f64 = real == std::string{"f64"};
    const double greatest = is_f64 ? 1.7e308 : 3.4e38;
    const std::vector<std::pair<recipe, std::string>> cases{
        {{"uniform", real, {{2, 1}}}, "low must be below high"},
        {{"uniform", real, {{1, 1}}}, "low must be below high"},
        {{"uniform", real, {{1, is_f64 ? 1 + 0x1p-52 : 1 + 0x1p-23, 2}}}, "a value in"},
        {{"uniform", real, {{-greatest, greatest}}}, "high - low"},
        {{"normal", real, {{0, -1}}}, "stddev must be from"},
        {{"normal", real, {{0, greatest}}}, "stddev must be from"},
        {{"exponential", real, {{0}}}, "rate must be from"},
        {{"exponential", real, {{-1}}}, "rate must be from"},
        {{"exponential", real, {{is_f64 ? 5e-324 : 2e-45}}}, "rate must be from"},
        {{"exponential", real, {{greatest}}}, "rate must be from"},
        {{"truncated-normal", real, {{0, 1, 2, 2}}}, "low must be below high"},
        {{"truncated-normal", real, {{0, 0, 0, 1}}}, "stddev must be from"},
        {{"truncated-normal", real, {{0, 1, 2e15, 3e15}}}, "within 1e15 stddev"},
        {{"lognormal", real, {{0, is_f64 ? 78.0 : 14.0}}}, "stddev must be at most"},
        {{"gamma", real, {{0, 1}}}, "shape must be from"},
        {{"gamma", real, {{1, -1}}}, "scale must be from"},
        {{"gamma", real, {{1e10, is_f64 ? 1e300 : 1e30}}}, "shape * scale"},
        {{"beta", real, {{1, -1}}}, "b must be from"},
        {{"chi-squared", real, {{0}}}, "df must be from"},
        {{"student-t", real, {{2e15}}}, "df must be from"},
        {{"fisher-f", real, {{1, 0}}}, "df2 must be from"},
        {{"weibull", real, {{1, 0}}}, "scale must be from"},
        {{"triangular", real, {{1, 1, 1}}}, "left must be below right"},
        {{"triangular", real, {{0, 2, 1}}}, "mode must be from left to right"},
        {{"rayleigh", real, {{-1}}}, "scale must be from"},
        {{"pareto", real, {{0}}}, "a must be from"},
        {{"power", real, {{-1}}}, "a must be from"},
        {{"wald", real, {{0, 1}}}, "mean must be from"},
        {{"wald", real, {{1e20, is_f64 ? 1e-290 : 1e-20}}}, "mean / scale"},
        {{"von-mises", real, {{0, -1}}}, "kappa must be from"},
        {{"von-mises", real, {{2e15, 1}}}, "mu must be from"},
        {{"noncentral-chi-squared", real, {{1, -1}}}, "nonc must be from"},
        {{"noncentral-f", real, {{1, 0, 1}}}, "df2 must be from"},
        {{"cauchy", real, {{0, greatest}}}, "scale must be from"}};
    for (const auto& [what, cause] : cases) expect_refused(what, cause);
  }
  expect_refused({"integers", "i64", {{1, 0}}}, "low must not be above high");
  expect_refused({"integers", "u8", {{200, 100}}}, "low must not be above high");
  expect_refused({"bernoulli", "u8", {{1.0000001}}}, "p must be from 0 to 1");
  expect_refused({"geometric", "i64", {{0}}}, "p must be from 1e-17 to 1");
  expect_refused({"poisson", "i64", {{-10}}}, "mean must be from 0 to 1e18");
  expect_refused({"poisson", "u64", {{1.1e18}}}, "mean must be from 0 to 1e18");
  expect_refused({"binomial", "i64", {{1e16, 0.5}}}, "trials must be from 0 to 9e15");
  expect_refused({"negative-binomial", "i64", {{1e15, 1e-9}}}, "could pass 1e18");
  expect_refused({"hypergeometric", "i64", {{3, 4, 8}}}, "nsample must be from");
  expect_refused({"hypergeometric", "i64", {{5e15, 5e15, 1}}}, "at most 9e15");
  expect_refused({"hypergeometric", "i64", {{2, 0x1p64, 1}}}, "nbad must be from");
  expect_refused({"zipf", "i64", {{1}}}, "a must be above 1");
  expect_refused({"log-series", "i64", {{1}}}, "below 1");
}

TEST(parameters, whose_results_could_pass_the_type_are_refused) {
  expect_refused({"uniform", "f16", {{0, 70000}}}, "finite in the type");
  expect_refused({"uniform", "bf16", {{1.001, 1.002}}}, "a value in");
  expect_refused({"normal", "f16", {{0, 11000}}}, "65504");
  expect_refused({"truncated-normal", "f16", {{0, 1e4, 0, 1e5}}}, "65504");
  expect_refused({"truncated-normal", "bf16", {{0, 1, 1.001, 1.002}}}, "a value of the type");
  expect_refused({"geometric", "u32", {{1e-8}}}, "too small for the type");
  expect_refused({"poisson", "u8", {{120}}}, "too large for the type");
  expect_refused({"poisson", "i32", {{2.1474e9}}}, "too large for the type");
  expect_refused({"binomial", "u8", {{256, 0.9}}}, "too large for the type");
  expect_refused({"binomial", "u32", {{1e10, 0.45}}}, "too large for the type");
  expect_refused({"negative-binomial", "u8", {{5, 0.1}}}, "the type's greatest");
  expect_refused({"hypergeometric", "u8", {{256, 9, 256}}}, "too large for the type");
  expect_refused({"zipf", "u32", {{3}}}, "too small for the type");
  expect_refused({"log-series", "u8", {{0.84}}}, "too large for the type");
  expect_refused({"categorical", "u8", {{257}}}, "too many for the type");
}

TEST(parameters, of_a_wider_integer_type_are_refused_and_never_wrapped) {
  for (const char* fault :
       {gr::integers<u8>{0, 256}.check(), gr::integers<u8>{0, -1}.check(),
        gr::integers<u64>{-1, top}.check(), gr::integers<i64>{0, top}.check(),
        gr::integers<i32>{0, 2147483648}.check(), gr::integers<i32>{-2147483649, 0}.check()}) {
    EXPECT_STREQ(fault, "low and high must fit the type");
  }
  EXPECT_EQ(gr::integers<i32>(-2147483648, u64{2147483647}).check(), nullptr);

  auto rng = generator_at({});
  const std::array<int, 3> highs{7, 300, -1};
  std::array<u8, 3> out{};
  gr::fill_each<gr::integers<u8>>(gr::on_cpu{}, rng, out.data(), 3, 7, highs.data());
  EXPECT_EQ(out, (std::array<u8, 3>{7, 255, 255}));
  EXPECT_EQ(gr::permutation(rng, -5).size(), 0U);
}

TEST(parameters, that_are_bad_leave_a_fills_generator_and_move_a_draws) {
  auto rng = generator_at({});
  i64 out = 0;
  EXPECT_THROW(gr::fill(gr::on_cpu{}, rng, gr::poisson<>{-1}, &out, 1), std::invalid_argument);
  EXPECT_EQ(rng.position(), 0U);
  EXPECT_EQ(rng.draw(gr::binomial<>{-1, 0.5}), -1);
  EXPECT_EQ(rng.position(), 4U);
}

TEST(parameters, at_their_limits_keep_every_value_finite_and_normal) {
  const std::vector<recipe> limits{
      {"normal", "f32", {{1e38F, 1e37F}}},
      {"normal", "f64", {{-1e308, 1e306}}},
      {"normal", "f64", {{3, 0}}},
      {"normal", "f16", {{2100, 10000}}},
      {"exponential", "f32", {{1e-36F}}},
      {"exponential", "f32", {{1e27F}}},
      {"exponential", "f64", {{1e-306}}},
      {"exponential", "f64", {{1e287}}},
      {"lognormal", "f32", {{0, 13.7}}},
      {"lognormal", "f64", {{0, 77.2}}},
      {"gamma", "f32", {{1, 1e35F}}},
      {"gamma", "f32", {{1e-15F, 1e-35F}}},
      {"gamma", "f64", {{1e-15, 1e305}}},
      {"beta", "f32", {{1e-15F, 1e15F}}},
      {"student-t", "f32", {{1e-15F}}},
      {"fisher-f", "f32", {{1e-15F, 1e15F}}},
      {"fisher-f", "f32", {{1e15F, 1e-15F}}},
      {"weibull", "f32", {{1e-15F, 1e35F}}},
      {"pareto", "f32", {{1e-35F}}},
      {"pareto", "f64", {{1e305}}},
      {"power", "f32", {{1e-35F}}},
      {"power", "f64", {{1e305}}},
      {"rayleigh", "f32", {{1e35F}}},
      {"triangular", "f32", {{-1e35F, 1e35F, 1e35F}}},
      {"wald", "f32", {{1e35F, 1.1e5}}},
      {"wald", "f32", {{1e-35F, 1e35F}}},
      {"wald", "f64", {{1e-6, 1e-305}}},
      {"von-mises", "f32", {{0, 1e35F}}},
      {"von-mises", "f64", {{-1e15, 1e305}}},
      {"noncentral-chi-squared", "f32", {{1e-15F, 1e20F}}},
      {"noncentral-chi-squared", "f64", {{1e15, 1e290}}},
      {"noncentral-f", "f32", {{1e-15F, 1e15F, 1e20F}}},
      {"noncentral-f", "f32", {{1e15F, 1e-15F, 0}}},
      {"noncentral-f", "f64", {{1e-15, 1e-15, 1e290}}},
      {"cauchy", "f32", {{1e35F, 1e28F}}},
      {"cauchy", "f64", {{-1e305, 1e288}}},
      {"truncated-normal", "f32", {{1e35F, 1e35F, -HUGE_VAL, HUGE_VAL}}},
      {"truncated-normal", "f64", {{0, 1, 9e14, HUGE_VAL}}}};
  for (const recipe& what : limits) {
    ASSERT_EQ(what.fault(), nullptr) << what.name();
    std::vector<double> values = what.numbers({}, 10000);
    for (const u32 word : {0U, ~0U}) {
      for (const u64 bits : what.scripted(std::vector<u32>(16, word)))
        values.push_back(what.number(bits));
    }
    for (const double x : values) {
      ASSERT_TRUE(what.type == "f32" ? std::isnormal(static_cast<float>(x)) : std::isnormal(x))
          << what.name() << " gave " << x;
    }
  }
}

}  // namespace
}  // namespace test
