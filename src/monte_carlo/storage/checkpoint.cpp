#include "checkpoint.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <system_error>

#include "whole_file.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr std::string_view magic = "gridrand-mc-run\n";
constexpr std::size_t settings_of_format_1 = 12;

[[noreturn]] void refuse_file(const std::string& path, const std::string& reason) {
  throw checkpoint_error{"the checkpoint \"" + path + "\" " + reason};
}

void write_file(const std::string& path, std::string_view bytes) {
  try {
    replace_file(path, bytes);
  } catch (const std::system_error& error) {
    refuse_file(path, "cannot be written: " + error.code().message());
  }
}

}  // namespace

void checkpoint::refuse(const std::string& reason) const {
  refuse_file(run_->how.checkpoint, reason);
}

std::optional<checkpoint> checkpoint::load(const plan& run) {
  try {
    return checkpoint{run, read_file(run.how.checkpoint, magic)};
  } catch (const malformed&) {
    refuse_file(run.how.checkpoint, "is damaged");
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory) return std::nullopt;
    refuse_file(run.how.checkpoint, "cannot be read: " + error.code().message());
  }
}

checkpoint::checkpoint(const plan& run, std::string bytes) : run_{&run}, bytes_{std::move(bytes)} {
  if (bytes_.empty()) refuse("is damaged, or is not a checkpoint");
  const std::string_view whole = bytes_;
  const std::string_view body = whole.substr(0, whole.size() - sizeof(u64));
  if (body.size() < magic.size() || reader{whole.substr(body.size())}.number() != checksum(body)) {
    throw malformed{};
  }
  reader in{body.substr(magic.size())};
  format_ = in.number();
  if (format_ - 1 >= latest_format) {
    refuse("has format " + std::to_string(format_) + ", and needs a later release of gridrand");
  }
  settings_ = run.read_settings(in, format_ == 1 ? settings_of_format_1 : ~std::size_t{0});
  if (format_ > 2) {
    exponents_ = in.list<i64>();
    origin_ = {lane::as_real(in.number()), in.number()};
  }
  if (!lane::is_below(lane::absolute(origin_.value), 1e300)) throw malformed{};
  exponents_.resize(run.shape.outputs);
  for (const i64 exponent : exponents_) {
    if (exponent < -1022 || exponent > 1022) throw malformed{};
  }
  state_bytes_ = in.left();
  if (in.number() != 0) throw malformed{};  // the state opens with its range of batches
  batches_done_ = in.number();
}

const std::string& checkpoint::setting(const std::string& name) const {
  return std::find_if(settings_.begin(), settings_.end(),
                      [&](const auto& each) { return each.first == name; })
      ->second;
}

u64 checkpoint::number(const std::string& name) const {
  const std::string& text = setting(name);
  u64 value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  if (value == 0) refuse("is damaged");
  return value;
}

run_state checkpoint::state() const try {
  const plan& run = *run_;
  reader in{
      std::string_view{bytes_}.substr(bytes_.size() - sizeof(u64) - state_bytes_, state_bytes_)};
  run_state state{subtotal{run, in, format_}, format_ > 2 ? group_sums{run, in} : group_sums{run},
                  0};
  if (format_ == 2 && in.number() != 0) throw malformed{};
  state.goal = in.number();
  if (format_ > 2) state.witness = {in.number(), in.list<tally_witness::bin>()};
  // A shorter run than the file's may lack some of those batches.
  if (state.witness.batches > run.cut.samples / run.cut.batch_size) state.witness = {};

  const batch_range done = state.done.range();
  const bool witness_fits =
      std::all_of(state.witness.bins.begin(), state.witness.bins.end(),
                  [&](tally_witness::bin each) { return each.number < run.how.tally_bins; });
  if (in.left() != 0 || state.goal < std::max<u64>(done.end, 1) || state.groups.end() > done.end ||
      !witness_fits || !state.done.counts_are_right(number("samples"))) {
    throw malformed{};
  }
  return state;
} catch (const malformed&) {
  refuse("is damaged");
}

std::string checkpoint::keep_copy(const plan& run) {
  const std::string stem = run.how.checkpoint + ".old";
  std::string path = stem;
  for (int i = 2; std::filesystem::exists(std::filesystem::u8path(path)); ++i)
    path = stem + std::to_string(i);
  if (const std::optional<checkpoint> file = load(run)) write_file(path, file->bytes_);
  return path;
}

void checkpoint::save(const plan& run, const run_state& state) {
  // Growing would hold a large tally's bytes twice.
  writer out{magic, sizeof(u64) * (run.groups() + tally_words::rows + 1) * run.how.tally_bins};
  run.write_settings(out.number(latest_format));
  out.list(run.exponents).number(lane::as_bits(run.origin.value)).number(run.origin.moves);
  state.done.write(out);
  state.groups.write(out);
  out.number(state.goal).number(state.witness.batches).list(state.witness.bins);
  write_file(run.how.checkpoint, out.number(checksum(out.bytes())).bytes());
}

}  // namespace gridrand::monte_carlo::detail
