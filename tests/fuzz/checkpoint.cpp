// A checkpoint is refused, or its run comes to an end.
//
// An input's first byte picks the run, the next two say how far from the end of its true checkpoint
// to write the rest, and the checksum is then made right, so that the parser gets to see it.
#include <gridrand/monte_carlo.hpp>
#include <iterator>
#include <vector>

#include "../../src/monte_carlo/storage/wire.hpp"
#include "harness.hpp"

namespace {

namespace gr = gridrand;
namespace mc = gr::monte_carlo;

constexpr unsigned kinds_of_run = 8;

struct broken_off {};

void run_of_kind(unsigned kind, const std::string& path, bool breaks_off) {
  const auto function = [](auto& rng) {
    const double u = rng.draw(gr::uniform<double>{});
    return gr::array<double, 2>{{u * u, u}};
  };
  mc::settings how{512};
  how.batch_size = 4;
  how.target_error = kind % 2 * 1e-6;
  how.controls = {{1, 0.5}};
  how.histogram = {0, 1, 3};
  how.checkpoint = path;
  how.progress_seconds = 0;
  how.on_progress = [&](const mc::progress& now) {
    if (breaks_off && now.done > 0) throw broken_off{};
  };
  const auto run = [&](const auto& sample) {
    if (kind % 4 < 2) {
      mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, sample, how);
    } else {
      mc::estimate(gr::on_cpu{1}, mc::quasi{gr::seed{1}, 1}, sample, how);
    }
  };
  if (kind < 4) return run(function);
  how.tally_bins = 2;
  if (kind == 4) {
    how.quantiles = {0.5};
    how.batch_size = 128;  // a range of batches may end with a scan of a large table
  }
  run([&](auto& rng, mc::tally& tally) {
    const auto outputs = function(rng);
    tally.add(outputs[1] < 0.5 ? 0 : 1, outputs[0]);
    return outputs;
  });
}

/// Without its checksum.
std::string true_checkpoint(unsigned kind) {
  const std::string path = fuzz::file_of("");
  std::filesystem::remove(path);
  try {
    run_of_kind(kind, path, true);
  } catch (const broken_off&) {
    std::ifstream file{path, std::ios::binary};
    const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    return bytes.substr(0, bytes.size() - sizeof(gr::u64));
  }
  std::abort();
}

}  // namespace

void fuzz::try_input(std::string_view bytes) {
  static const std::vector<std::string> starts = [] {
    std::vector<std::string> made(kinds_of_run);
    for (unsigned kind = 0; kind < kinds_of_run; ++kind) made[kind] = true_checkpoint(kind);
    return made;
  }();
  if (bytes.size() < 3) return;
  const auto byte = [&](int i) -> unsigned { return static_cast<gr::u8>(bytes[i]); };
  const unsigned kind = byte(0) % kinds_of_run;
  const bool keeps_the_end = byte(0) < 128;
  std::string body = starts[kind];
  const std::size_t place = body.size() - (byte(1) + 256 * byte(2)) % (body.size() + 1);
  body.replace(place, keeps_the_end ? bytes.size() - 3 : std::string::npos, bytes.substr(3));
  const bool is_changed = body != starts[kind];
  body += mc::detail::writer{}.number(mc::detail::checksum(body)).bytes();
  try {
    run_of_kind(kind, file_of(body), false);
  } catch (const mc::checkpoint_error&) {
    require(is_changed);
  } catch (const std::overflow_error&) {
    require(is_changed);
  }
}
