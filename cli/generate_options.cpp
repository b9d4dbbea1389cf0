#include "generate_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <gridrand/entropy.hpp>
#include <map>

#include "errors.hpp"
#include "key_file.hpp"
#include "numbers.hpp"

namespace gridrand::cli {
namespace {

constexpr u64 most_threads = 4096;

const std::map<std::string, device> devices{
    {"auto", device::automatic}, {"cpu", device::cpu}, {"cuda", device::cuda}};
const std::map<std::string, isa> isas{
    {"scalar", isa::scalar}, {"avx2", isa::avx2}, {"avx512", isa::avx512}, {"neon", isa::neon}};
const std::map<std::string, format> formats{
    {"text", format::text}, {"csv", format::csv}, {"npy", format::npy}, {"raw", format::raw}};

constexpr const char* examples = R"(Examples:
  gridrand generate normal --type f32 --seed 1234 --count 1e8 --output noise.npy
  gridrand generate uniform --low -1 --high 1 --seed 0xbeef --count 5 --columns 3 --format csv
  gridrand generate poisson --mean 4000 --seed 7 --offset 1e12 --count 3
  gridrand generate categorical --weights 1,2,7 --seed 7 --count 10
  gridrand generate permutation --size 1e8 --seed 7 --count 1000 --output sample.csv
  gridrand generate multivariate-normal --mean 0,0 --covariance 1,0.8,0.8,1 --seed 7 --count 5
  gridrand generate sobol --dimensions 8 --seed 7 --count 1024 --output points.npy
  gridrand generate bits --engine chacha20 --key-file my.key --count 1e6 --output pad.raw)";

std::string describe_laws() {
  std::string text = "Distributions, with their types (the first is the default) and parameters:\n";
  for (const law& each : all_laws()) {
    if (&find_law(each.name, "") != &each) continue;
    std::vector<std::string> types;
    for (const law& other : all_laws()) {
      if (other.name == each.name) types.push_back(other.type.name);
    }
    text += fmt::format("  {:29}{} ({})\n", each.name, each.summary, fmt::join(types, ", "));
    for (const parameter& one : each.parameters) {
      text += fmt::format(
          "    {:27}{}\n",
          one.default_text.empty() ? one.flag : one.flag + " [" + one.default_text + "]", one.help);
    }
  }
  return text;
}

}  // namespace

generate_options::generate_options(CLI::App& command) : command_{command} {
  const auto add = [&](const std::string& flag, const char* value, const char* help) {
    return command.add_option(flag)->type_name(value)->description(help);
  };
  std::vector<std::string> engines;
  detail::all_engines::for_each([&](auto tag) { engines.emplace_back(decltype(tag)::type::name); });

  add("distribution", "NAME", "One of those listed below")->required();
  add("--count", "N", "Values to write, or rows with --columns; 1e9 is fine");
  add("--seed", "S", "Decimal or 0x hexadecimal; absent: from the OS, shown on standard error");
  add("--key-file", "FILE", "The 32 bytes of chacha20's key; absent: from the OS, never shown");
  add("--sequence", "Q", "Which of the seed's 2^64 sequences [0]");
  add("--offset", "K", "Skip K values of each sequence [0]");
  add("--columns", "C", "Write rows of C values; column c is sequence Q + c");
  add("--engine", "E", "What makes the bits [philox]")->check(CLI::IsMember{engines});
  add("--type", "TYPE", "Of each value; see the list below");
  add("--device", "D", "Never changes a value [auto]")->check(CLI::IsMember{devices});
  add("--threads", "N", "At most this many CPU threads make values [one for each CPU]");
  add("--isa", "I", "CPU instruction set [the best there is]")->check(CLI::IsMember{isas});
  add("--format", "F", "raw is little-endian [by the output's extension, else text]")
      ->check(CLI::IsMember{formats});
  add("--output", "FILE", "Appears only when complete [standard output]");
  for (const law& each : all_laws()) {
    for (const parameter& one : each.parameters) {
      if (parameter_flags_.insert(one.flag).second) add(one.flag, "", "")->group("");
    }
  }
  command.footer(describe_laws() + '\n' + examples);
}

std::optional<std::string> generate_options::text(const std::string& flag) const {
  const std::vector<std::string>& given = command_.get_option(flag)->results();
  if (given.empty()) return std::nullopt;
  if (given.front().empty()) throw usage_error{flag + " is empty"};
  return given.front();
}

std::optional<u64> generate_options::whole(const std::string& flag) const {
  const auto given = text(flag);
  return given ? std::optional{parse_whole(flag, *given)} : std::nullopt;
}

request generate_options::read() const {
  request job{};
  read_law(job);
  read_shape(job);
  read_device(job);
  read_output(job);
  read_engine(job);
  return job;
}

void generate_options::read_law(request& job) const {
  const std::string name = text("distribution").value_or("");
  const std::string type = text("--type").value_or("");
  const law& chosen = find_law(name, type);
  arguments given;
  for (const std::string& flag : parameter_flags_) {
    const auto value = text(flag);
    if (!value) continue;
    if (std::none_of(chosen.parameters.begin(), chosen.parameters.end(),
                     [&](const parameter& one) { return one.flag == flag; })) {
      throw usage_error{fmt::format("{} is not a parameter of {}", flag, chosen.name)};
    }
    given[flag] = *value;
  }
  job.type = chosen.type;
  job.law = chosen.prepare(given);
}

void generate_options::read_engine(request& job) const {
  const std::string name = text("--engine").value_or(philox::name);
  const auto given_seed = whole("--seed");
  const auto key_file = text("--key-file");
  const auto& points = job.law.points;
  if (points && name != philox::name)
    throw usage_error{"sobol scrambles with --engine philox only"};
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    if (name != engine::name) return;
    job.is_secret = detail::is_secret<engine>;
    const auto use = [&](const typename engine::key_type& key) {
      job.start = [key](sequence which, position where) {
        return catalogue::any_generator{generator<engine>{key, which, where}};
      };
    };
    if constexpr (!detail::is_secret<engine>) {
      if (key_file) throw usage_error{name + " takes --seed; --key-file needs --engine chacha20"};
      const seed key = given_seed ? seed{*given_seed} : seed_from_os();
      if (!given_seed && (!points || points->uses_seed)) job.seed_from_os = key.value;
      use(key);
    } else {
      if (given_seed)
        throw usage_error{name + " takes --key-file, not --seed: seeds can be guessed"};
      use(key_file ? read_key_file(*key_file) : secret_key_from_os());
    }
  });
}

void generate_options::read_shape(request& job) const {
  read_rows(job);
  job.columns = whole("--columns");
  job.first_sequence = whole("--sequence").value_or(0);
  if (job.width() == 0) throw usage_error{"--columns must be at least 1"};
  if (job.law.row_width) {
    if (job.columns) {
      throw usage_error{job.law.points ? "sobol takes --dimensions, not --columns"
                                       : "each value is a whole row, so leave out --columns"};
    }
    job.columns = job.law.row_width;
  } else if (job.width() - 1 > ~job.first_sequence) {
    throw usage_error{"--sequence and --columns run past the last sequence, 2^64 - 1"};
  }
  if (job.rows > ~u64{0} / job.width()) {
    throw usage_error{"--count times the width of a row must be below 2^64"};
  }
}

void generate_options::read_rows(request& job) const {
  const auto count = whole("--count");
  job.offset = whole("--offset").value_or(0);
  if (const auto size = job.law.size) {
    job.rows = count.value_or(*size - job.offset);
    if (job.offset > *size || job.rows > *size - job.offset) {
      throw usage_error{fmt::format("--offset and --count run past --size, {}", *size)};
    }
    return;
  }
  if (!count) throw usage_error{"--count is required"};
  job.rows = *count;
  const u64 last_index =
      job.law.points ? job.law.points->last_index : (~u64{0} - (job.law.words - 1)) / job.law.words;
  if (job.offset > last_index || (job.rows > 0 && job.rows - 1 > last_index - job.offset)) {
    throw usage_error{fmt::format(
        "--offset and --count run past the end of the sequence, whose last value has index {}",
        last_index)};
  }
}

void generate_options::read_device(request& job) const {
  job.where = devices.at(text("--device").value_or("auto"));
  if (const auto set = text("--isa")) {
    if (job.where == device::cuda) throw usage_error{"--isa is for the CPU, not --device cuda"};
    job.where = device::cpu;
    job.cpu.isa = isas.at(*set);
  }
  const u64 threads = whole("--threads").value_or(0);
  if (threads > most_threads) {
    throw usage_error{fmt::format("--threads must be at most {}", most_threads)};
  }
  job.cpu.threads = threads == 0 ? available_threads() : static_cast<unsigned>(threads);
}

void generate_options::read_output(request& job) const {
  job.path = text("--output").value_or("");
  if (job.path == "-") job.path.clear();
  const auto kind = text("--format");
  job.kind = kind ? formats.at(*kind) : format_of_path(job.path, job.width());
  if (job.kind == format::npy && job.type.name == "bf16") {
    throw usage_error{"npy has no bf16: use --format raw, text or csv"};
  }
  for (const std::string input : {"key", "weights"}) {
    std::error_code one_is_missing;
    const std::string path = text("--" + input + "-file").value_or("");
    if (std::filesystem::equivalent(std::filesystem::u8path(job.path),
                                    std::filesystem::u8path(path), one_is_missing)) {
      throw usage_error{"--output would overwrite the " + input + " file"};
    }
  }
}

}  // namespace gridrand::cli
