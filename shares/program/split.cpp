#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <gridrand/entropy.hpp>
#include <system_error>

#include "png_writer.hpp"
#include "requests.hpp"
#include "share_folder.hpp"
#include "sources.hpp"

namespace gridrand::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t band_subpixels = std::size_t{4} << 20;

// Below these a stack on film is hard to read or to align.
constexpr double least_contrast = 0.125;
constexpr double least_printed_mm = 20;

// Before the secret is read, which may have to be typed.
void check_folder(const split_request& request) {
  if (!fs::exists(request.folder)) return;
  if (!fs::is_directory(request.folder)) refuse("{} is not a folder", in_quotes(request.folder));
  for (const fs::path& old : share_folder{request.folder, request.force}.old_set()) {
    if (same_file(old, request.source))
      refuse("--force would delete the secret {}", in_quotes(request.source));
  }
}

void write_set(const split_request& request, const sources& input) {
  const shares::scheme& method = request.method;
  const std::size_t side = method.side();
  const extent size = extent_of(input.secret).times(side);
  const secret_key key = secret_key_from_os();
  const shares::set_id set = shares::set_id_from_os();

  // A page needs its share whole. Otherwise memory holds one band of each.
  const std::size_t height = input.secret.height();
  const std::size_t band_rows =
      request.pdf ? height : std::min(height, band_subpixels / (size.width * side) + 1);
  std::vector<bitmap> bands(method.shares(), bitmap{size.width, band_rows * side});

  share_folder files{request.folder, request.force};
  std::deque<png_writer> writers;
  for (int number = 1; number <= method.shares(); ++number) {
    writers.emplace_back(files.add(number, "png"),
                         png_header{size, true, 25.4 / request.scale.cell_mm(),
                                    to_string(shares::record{method, number, set})});
  }
  for (std::size_t first = 0; first < height; first += band_rows) {
    const std::size_t rows = std::min(band_rows, height - first);
    const auto band = [&](shares::const_view whole) { return whole.rows(first, rows); };
    const shares::pictures part =
        input.covers.empty()
            ? shares::pictures{band(input.secret)}
            : shares::pictures{band(input.secret), band(input.covers[0]), band(input.covers[1])};
    std::vector<shares::view> outputs(bands.begin(), bands.end());
    for (shares::view& output : outputs) output = output.rows(0, rows * side);
    shares::split(on_cpu{}, key, method, part, outputs, first);
    for (std::size_t i = 0; i < outputs.size(); ++i) writers[i].write(outputs[i]);
  }
  for (int number = 1; request.pdf && number <= method.shares(); ++number) {
    write_page(files.add(number, "pdf"), bands[number - 1], {method, number, set}, request.scale);
  }
  files.commit();
}

void report(const split_request& request, const sources& input) {
  const shares::scheme& method = request.method;
  const shares::fraction contrast = method.contrast();
  const extent size = extent_of(input.secret).times(method.side());
  const double cell_mm = request.scale.cell_mm();
  const double width_mm = static_cast<double>(size.width) * cell_mm;
  const double height_mm = static_cast<double>(size.height) * cell_mm;
  const std::string text = fmt::format(
      "{} shares of {} subpixels in {}; any {} reveal the secret\n"
      "secret: {} pixels, {}\n"
      "contrast: {}/{}\n"
      "printed size: {:.1f} x {:.1f} mm{}; a subpixel is {:.3f} mm, {} dots at {} dpi\n",
      method.shares(), size.text(), in_quotes(request.folder), method.threshold(),
      extent_of(input.secret).text(), input.description, contrast.numerator, contrast.denominator,
      width_mm, height_mm, request.scale.room().holds(size) ? "" : " (--pdf shrinks it to a page)",
      cell_mm, request.scale.cell_dots(), request.scale.dots_per_inch());
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);

  for (const std::string& warning : input.warnings) warn(warning);
  if (contrast.value() < least_contrast) {
    warn(fmt::format("a contrast of {}/{} is too faint to read on film", contrast.numerator,
                     contrast.denominator));
  }
  if (needed_to_recover(method) > method.threshold()) {
    warn(fmt::format(
        "with --same-size, {} shares give only a grainy stack: `stack --clean` needs all {}",
        method.threshold(), method.shares()));
  }
  if (cell_mm < least_cell_mm) {
    warn(fmt::format("subpixels of {:.3f} mm are too small to align by hand{}", cell_mm,
                     cell_mm < 0.95 * finest_cell_for_scans_mm ? ", or to read from a scan" : ""));
  }
  if (request.pdf && std::max(width_mm, height_mm) < least_printed_mm) {
    warn("the print is too small to read: a larger --cell-mm enlarges it");
  }
}

}  // namespace

void split(const split_request& request) {
  check_folder(request);
  const sources input = read_sources(request);

  umask(umask(0) | 0077);
  std::error_code failure;
  std::vector<fs::path> new_folders;  // the innermost first
  for (fs::path each = fs::absolute(request.folder); !fs::exists(fs::symlink_status(each));
       each = each.parent_path()) {
    new_folders.push_back(each);
  }
  try {
    fs::create_directories(request.folder, failure);
    if (failure)
      throw std::system_error{failure, fmt::format("cannot make {}", in_quotes(request.folder))};
    write_set(request, input);
  } catch (...) {
    for (const fs::path& folder : new_folders) rmdir(folder.c_str());
    throw;
  }

  report(request, input);
}

}  // namespace gridrand::cli
