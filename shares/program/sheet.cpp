#include "sheet.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "cell_check.hpp"

namespace gridrand::cli {
namespace {

constexpr const char* scanning_advice =
    "Scan the whole page on a flatbed, at 300 to 600 dpi; a photograph is seldom flat or sharp "
    "enough";

constexpr const char* no_marks =
    "it does not show the four crosses and the triangle of a page, square and in line";

constexpr std::size_t least_scan_side = 500;
constexpr double least_grain = 0.2;
constexpr double least_chance =
    1e-12;  // of a patch of one colour that is taken to be the share's own
constexpr float least_margin = 0.4F;    // between a cell's level and a level that would flip it
constexpr double most_doubtful = 0.05;  // of a page's cells
constexpr double most_misread = 0.2;    // of its blocks

// A share's file has a pixel for each cell, so its ink has a fine grain.
bool looks_like_a_file(const bitmap& tones, const bitmap& ink) {
  if (is_black_and_white(tones)) return grain_of(ink) > least_grain / 2;  // (2, 8) has little ink
  return grain_of(ink) > least_grain && shares::is_line_art(tones);
}

struct reading {
  bitmap ink;
  std::vector<float> margins;  // of each cell
  std::size_t blocks = 0;
  std::size_t misread = 0;  // blocks that showed an amount of ink that the scheme never makes
};

reading read_cells_singly(const cv::Mat1f& levels) {
  reading read{bitmap(levels.cols, levels.rows), {}};
  as_matrix(read.ink).setTo(1, levels > 0.5);
  for (const float level : levels) read.margins.push_back(std::abs(2 * level - 1));
  return read;
}

bool inks_the_first_share(u8 column) {
  return column % 2 == 1;
}

// A block's darkest cells are its ink, as many as the scheme has. A cell's margin is then its
// distance from the nearest cell of the other colour.
reading read_blocks(const cv::Mat1f& levels, const shares::scheme& method) {
  const auto inked = [&](unsigned covers) {
    const std::vector<u8>& columns = method.columns(false, covers);
    return std::count_if(columns.begin(), columns.end(), inks_the_first_share);
  };
  const std::ptrdiff_t least = inked(0);
  const std::ptrdiff_t most = inked(1);
  const int side = method.side();
  const float* const level = levels[0];

  reading read = read_cells_singly(levels);
  u8* const ink = &read.ink(0, 0);
  std::vector<int> cells(side * side);
  for (int top = 0; top + side <= levels.rows; top += side) {
    for (int left = 0; left + side <= levels.cols; left += side, ++read.blocks) {
      for (int i = 0; i < side * side; ++i)
        cells[i] = (top + i / side) * levels.cols + left + i % side;
      std::sort(cells.begin(), cells.end(), [&](int a, int b) { return level[a] > level[b]; });
      const auto seen =
          std::count_if(cells.begin(), cells.end(), [&](int i) { return ink[i] != 0; });
      const std::ptrdiff_t count = std::clamp(seen, least, most);
      read.misread += seen != count ? 1 : 0;
      for (int i = 0; i < side * side; ++i) {
        const float gap = std::abs(level[cells[i]] - level[cells[i < count ? count : count - 1]]);
        const bool could_flip_alone = i < count ? count > least : count < most;
        float& margin = read.margins[cells[i]];
        margin = could_flip_alone ? std::min(margin, gap) : gap;
        ink[cells[i]] = i < count ? 1 : 0;
      }
    }
  }
  return read;
}

// A same-size share's cells are independent, so a long run or a square of one colour is a fold, a
// label or a blot.
void doubt_patches(const bitmap& ink, const shares::scheme& method, bitmap& doubt) {
  const std::vector<u8>& columns = method.columns(false, 0);
  const double inked =
      static_cast<double>(std::count_if(columns.begin(), columns.end(), inks_the_first_share)) /
      static_cast<double>(columns.size());
  for (const int colour : {0, 1}) {
    const double cells = std::log(least_chance) / std::log(colour == 1 ? inked : 1 - inked);
    const int run = static_cast<int>(std::ceil(cells)) | 1;
    const int side = static_cast<int>(std::ceil(std::sqrt(cells))) | 1;
    for (const cv::Size& shape : {cv::Size{run, 1}, cv::Size{1, run}, cv::Size{side, side}}) {
      cv::Mat patches = as_matrix(ink) == colour;
      cv::morphologyEx(patches, patches, cv::MORPH_OPEN, cv::Mat::ones(shape, CV_8U), {-1, -1}, 1,
                       cv::BORDER_CONSTANT, 0);
      as_matrix(doubt).setTo(1, patches);
    }
  }
}

bool is_in_whole_blocks(const cv::Mat1f& levels, const shares::scheme& method) {
  return levels.cols % method.side() == 0 && levels.rows % method.side() == 0;
}

// Any cells at all would pass for a same-size share, so the other kinds must be ruled out.
void require_no_blocks(const std::string& path, const cv::Mat1f& levels,
                       const shares::scheme& method) {
  const shares::scheme other = method.shares() == 2
                                   ? shares::scheme::with_covers()
                                   : shares::scheme::blocks(method.threshold(), method.shares());
  if (!is_in_whole_blocks(levels, other)) return;
  const reading read = read_blocks(levels, other);
  if (read.blocks < 50 || read.misread > read.blocks / 10) return;
  refuse("{} is a page of blocks: leave out --same-size", in_quotes(path));
}

// So would a scan whose marks are cut off.
void require_grain(const sheet& file) {
  if (file.ink.pixels().size() < 1000 || grain_of(file.ink) > least_grain) return;
  refuse("{} is neither a share's file nor a page with its four crosses. {}", in_quotes(file.name),
         scanning_advice);
}

std::vector<std::size_t> least_certain(const std::vector<float>& margins) {
  std::vector<std::size_t> cells(margins.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::sort(cells.begin(), cells.end(),
            [&](std::size_t a, std::size_t b) { return margins[a] < margins[b]; });
  return cells;
}

}  // namespace

sheet read_sheet(const file_page& file) {
  sheet read;
  read.name = file.name;
  read.ink = shares::threshold(file.tones);
  try {
    if (file.record) {
      read.record = shares::record_from_string(*file.record);
    } else if (std::min(read.ink.width(), read.ink.height()) >= least_scan_side) {
      if (const auto page = page_view::find(as_matrix(file.tones), file.pixel_shape, shows_a_code))
        read.page = read_scan(*page);
      read.may_be_a_photograph = !read.page && !looks_like_a_file(file.tones, read.ink);
    }
    if (file.is_rendered && !read.page) refuse("{}", no_marks);
  } catch (const std::invalid_argument& error) {
    refuse("{}: {}", in_quotes(file.name), error.what());
  } catch (const std::runtime_error& error) {
    refuse("cannot read the page {}: {}. {}", in_quotes(file.name), error.what(), scanning_advice);
  }
  if (read.page) {
    read.ink = read_cells_singly(read.page->levels).ink;
    if (read.page->code) read.record = read.page->code->record;
  }
  return read;
}

void require_no_photograph(const sheet& suspect, const std::vector<sheet>& all, bool clean) {
  if (!suspect.may_be_a_photograph) return;
  const std::string doubt = fmt::format("{}: {}", in_quotes(suspect.name), no_marks);
  const auto has_its_size = [&](const sheet& each) {
    return each.ink.width() == suspect.ink.width() && each.ink.height() == suspect.ink.height();
  };
  const auto has_a_record = [](const sheet& each) { return each.record.has_value(); };
  if (!std::all_of(all.begin(), all.end(), has_its_size) ||
      (clean && std::none_of(all.begin(), all.end(), has_a_record))) {
    refuse("cannot read the page {}. {}", doubt, scanning_advice);
  }
  warn(doubt + ", so it is stacked pixel by pixel");
}

void settle(sheet& scanned, const shares::scheme& method) {
  const bool has_blocks = method.kind() != shares::scheme_kind::same_size;
  if (!scanned.page) {
    if (!has_blocks && !scanned.record) require_grain(scanned);
    return;
  }
  const scan& page = *scanned.page;
  if (page.number > method.shares()) {
    refuse("{} is share {}, so its set has more than {}", in_quotes(scanned.name), page.number,
           method.shares());
  }
  if (!has_blocks && !page.code) require_no_blocks(scanned.name, page.levels, method);
  reading read = has_blocks ? read_blocks(page.levels, method) : read_cells_singly(page.levels);
  scanned.is_checked = page.code && mend(read.ink, page.code->check, least_certain(read.margins));

  scanned.doubt = bitmap{read.ink.width(), read.ink.height()};
  std::size_t doubtful = 0;
  for (std::size_t i = 0; i < read.margins.size() && !scanned.is_checked; ++i) {
    if (read.margins[i] >= least_margin) continue;
    scanned.doubt(i % read.ink.width(), i / read.ink.width()) = 1;
    ++doubtful;
  }
  // Patches do not count toward the limit, since --guess can still show the rest of the secret.
  if (!has_blocks && !scanned.is_checked) doubt_patches(read.ink, method, scanned.doubt);
  const std::string misread =
      has_blocks ? fmt::format("{} of {} blocks misread; ", read.misread, read.blocks) : "";
  const std::string counts =
      misread + (scanned.is_checked ? "the cells meet the page's check"
                                    : fmt::format("{} cells in doubt",
                                                  cv::countNonZero(as_matrix(scanned.doubt))));
  const auto exceeds = [](std::size_t part, double share, std::size_t whole) {
    return static_cast<double>(part) > share * static_cast<double>(whole);
  };
  if (!is_in_whole_blocks(page.levels, method) ||
      exceeds(doubtful, most_doubtful, read.margins.size()) ||
      (!scanned.is_checked && exceeds(read.misread, most_misread, read.blocks))) {
    refuse("cannot read the page {}: {} cells, {}. {}{}", in_quotes(scanned.name),
           extent_of(read.ink).text(), counts,
           page.code ? ""
                     : "Check --threshold and --shares, and add --same-size or --covers if `split` "
                       "had it. ",
           scanning_advice);
  }
  scanned.report = fmt::format("{}: share {} of {}, {} cells; {}", in_quotes(scanned.name),
                               page.number, method.shares(), extent_of(read.ink).text(), counts);
  scanned.ink = std::move(read.ink);
}

}  // namespace gridrand::cli
