#include "subjects.hpp"

#include <cstring>
#include <known_answers/fills.hpp>
#include <known_answers/host.hpp>
#include <known_answers/table.hpp>
#include <map>
#include <set>
#include <sstream>

#include "any_draws.hpp"
#include "back_ends.hpp"

namespace test {
namespace {

namespace known = gr::known;

gr::catalogue::bound_law bound(const recipe& what, const any_place& place) {
  return known::bind(gr::catalogue::find(what.law, what.type), what.parameters, place);
}

template <class Work>
void with_scalar_code(const recipe& what, const Work& work) {
  const gr::weight_table table = known::table_of(what.law, what.parameters);
  work(known::any_law{known::law_index(what.law, what.type), what.parameters, table});
}

template <class T>
double number_from(u64 bits) {
  T value;
  std::memcpy(&value, &bits, sizeof value);
  return static_cast<double>(gr::detail::computed_as<T>{value});
}

auto reader_of(const std::string& type) {
  double (*found)(u64) = nullptr;
  gr::detail::result_types::for_each([&](auto tag) {
    using stored = typename decltype(tag)::type;
    if (type == gr::detail::type_name<stored>()) found = number_from<stored>;
  });
  return found;
}

std::vector<subject> with_own_subjects(const std::vector<recipe>& recipes) {
  std::vector<subject> all;
  all.reserve(recipes.size());
  for (const recipe& each : recipes) all.push_back(subject_of(each));
  for (const subject& each : own_subjects()) all.push_back(each);
  return all;
}

}  // namespace

std::string recipe::name() const {
  std::ostringstream text;
  text.precision(16);
  text << engine << ' ' << law << ' ' << type;
  for (const double each : parameters.items) text << ' ' << each;
  return text.str();
}

const char* recipe::fault() const {
  return bound(*this, gr::on_cpu{}).fault;
}

std::vector<u64> recipe::scripted(const std::vector<u32>& words, std::vector<u32>* retried) const {
  std::vector<u64> values;
  with_scalar_code(*this, [&](const known::any_law& sampler) {
    known::any_words rng{known::engine_index(engine), {}};
    for (std::size_t i = 0; i + sampler.words <= words.size(); i += sampler.words) {
      rng.retry_blocks = 0;
      values.push_back(sampler.scripted(&words[i], rng));
      if (retried != nullptr && rng.retry_blocks > 0) retried->push_back(i / sampler.words);
      for (int word = 0; word < sampler.words; ++word) rng();
    }
  });
  return values;
}

std::vector<u8> recipe::draws(const address& start, std::size_t count) const {
  const std::size_t bytes = gr::catalogue::find(law, type).bytes;
  std::vector<u8> values(count * bytes);
  with_scalar_code(*this, [&](const known::any_law& sampler) {
    known::any_words rng{known::engine_index(engine), start};
    for (std::size_t i = 0; i < count; ++i) {
      const u64 bits = sampler.draw(rng);
      std::memcpy(&values[i * bytes], &bits, bytes);
    }
  });
  return values;
}

double recipe::number(u64 bits) const {
  return reader_of(type)(bits);
}

std::vector<double> recipe::numbers(const address& start, std::size_t count) const {
  const subject made = subject_of(*this);
  std::vector<u8> bytes(count * made.bytes + sizeof(u64));
  made.fill(gr::on_cpu{1}, start, bytes.data(), count, whole(count));
  const auto read = reader_of(type);
  std::vector<double> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    u64 bits = 0;
    std::memcpy(&bits, &bytes[i * made.bytes], sizeof bits);
    values[i] = read(bits);
  }
  return values;
}

u64 checked_position(gr::catalogue::any_generator rng, const address& start) {
  const auto next_word = [](auto& each) { return each(); };
  const u64 end = std::visit([](const auto& each) { return each.position(); }, rng);
  auto fresh = known::generator_at(static_cast<int>(rng.index()), {start.key, start.sequence, end});
  if (end >= start.position) {
    EXPECT_EQ(std::visit(next_word, rng), std::visit(next_word, fresh));
  }
  return end;
}

subject subject_of(const recipe& what) {
  const int engine = known::engine_index(what.engine);
  const std::size_t bytes = gr::catalogue::find(what.law, what.type).bytes;
  const gr::catalogue::bound_law on_host = bound(what, gr::on_cpu{});
  const auto draws = [=](const address& start, std::size_t count) {
    return what.draws(start, count);
  };
  const auto fill = [=](const any_place& place, const address& start, void* out, std::size_t pitch,
                        const gr::slice& part) {
    auto rng = known::generator_at(engine, start);
    const auto law = std::holds_alternative<gr::on_cpu>(place) ? on_host : bound(what, place);
    law.fill_slice(place, rng, out, pitch, part);
    wait_for(place);  // its table must outlive the fill
    return checked_position(rng, start);
  };
  return {what.name(), on_host.words, bytes, draws, fill};
}

const std::vector<recipe>& known_recipes() {
  static const std::vector<recipe> all = [] {
    std::vector<recipe> made;
    std::set<std::string> names;
    for (const known::answer& each : known::answers) {
      const recipe what{each.law, each.type, each.parameters, each.engine};
      if (names.insert(what.name()).second) made.push_back(what);
    }
    return made;
  }();
  return all;
}

const std::vector<subject>& subjects() {
  static const std::vector<subject> all = with_own_subjects(known_recipes());
  return all;
}

const std::vector<subject>& few_subjects() {
  static const std::vector<subject> all = [] {
    std::vector<recipe> recipes;
    for (const std::string& engine : engine_names()) {
      recipes.insert(recipes.end(), {{"bits", "u32", {}, engine},
                                     {"bits", "u8", {}, engine},
                                     {"normal", "f32", {{0, 1}}, engine},
                                     {"exponential", "f64", {{1}}, engine},
                                     {"normal", "bf16", {{0, 1}}, engine},
                                     {"integers", "u32", {{0, 66076420}}, engine},
                                     {"student-t", "f32", {{2}}, engine},
                                     {"poisson", "u8", {{25}}, engine}});
    }
    return with_own_subjects(recipes);
  }();
  return all;
}

}  // namespace test
