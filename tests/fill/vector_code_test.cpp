// An engine almost never gives the words that reach the tails, so these are scripted.
#include <cstring>
#include <fill/cpu/isa_loops.hpp>
#include <known_answers/host.hpp>

#include "support/any_draws.hpp"
#include "support/back_ends.hpp"
#include "support/exact.hpp"

namespace test {
namespace {

/// Each part of an input takes every searching word, beside random choices of them.
template <class Input>
std::vector<u32> script_of(int words) {
  static const std::vector<Input> searching = searching_words<Input>(2000);
  const std::size_t parts = words * sizeof(u32) / sizeof(Input);
  chance random;
  std::vector<u32> script;
  for (std::size_t i = 0; i < searching.size(); i += parts) {
    for (std::size_t part = 0; part < parts; ++part) {
      const u64 input = parts == 1 ? searching[i] : searching[random.below(searching.size())];
      if (sizeof(Input) == 8) script.push_back(gr::detail::high_word(input));
      script.push_back(gr::detail::low_word(input));
    }
  }
  return script;
}

TEST(vector_code, equals_scalar_code_on_scripted_words) {
  if (gr::available_isas().size() == 1) GTEST_SKIP() << "this CPU has no vector back end";
  for (const recipe& what : known_recipes()) {
    if (what.engine != "philox") continue;
    const gr::weight_table table = gr::known::table_of(what.law, what.parameters);
    const gr::known::any_law law{gr::known::law_index(what.law, what.type), what.parameters, table};
    const auto script =
        law.input_bits == 64 ? script_of<u64>(law.words) : script_of<u32>(law.words);
    std::vector<u32> retried;
    const std::vector<u64> wanted = what.scripted(script, &retried);
    const int bytes = static_cast<int>(gr::catalogue::find(what.law, what.type).bytes);
    for (const gr::isa set : gr::available_isas()) {
      const gr::detail::vector_map map = gr::detail::loops_for(set).maps[law.listed_as];
      if (map == nullptr) continue;
      std::vector<u8> got(wanted.size() * bytes);
      std::vector<u32> rejected(wanted.size());
      rejected.resize(
          map(law.sampler(), script.data(), got.data(), wanted.size(), bytes, rejected.data()));
      EXPECT_TRUE(rejected == retried) << what.name() << " in " << gr::name_of(set);
      std::vector<u8> expected(got.size());
      for (std::size_t i = 0; i < wanted.size(); ++i)
        std::memcpy(&expected[i * bytes], &wanted[i], bytes);
      for (const u32 i : rejected) std::memcpy(&got[std::size_t{i} * bytes], &wanted[i], bytes);
      EXPECT_TRUE(same_bytes(got, expected)) << what.name() << " in " << gr::name_of(set);
    }
  }
}

}  // namespace
}  // namespace test
