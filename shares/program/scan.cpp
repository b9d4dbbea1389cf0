#include "scan.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "colours.hpp"
#include "scan_grid.hpp"

namespace gridrand::cli {
namespace {

constexpr double least_pixels_per_cell = 2;
constexpr double least_scanned_cell_mm = 0.15;

constexpr int label_per_mm = 10;
constexpr double least_label_tone = 8;
constexpr double least_label_likeness = 0.8;

std::optional<page_code> read_code(const page_view& page) {
  for (const layout::box& area : layout::codes) {
    bitmap modules{layout::code_columns, layout::code_rows};
    const cv::Mat target = as_matrix(modules);
    cv::compare(read_levels(page, {area, target.size()}), 0.5, target, cv::CMP_GT);
    if (std::optional<page_code> code = from_modules(modules)) return code;
  }
  return {};
}

cell_grid grid_of(const page_code& code) {
  return centred_grid({static_cast<int>(code.cells.width), static_cast<int>(code.cells.height)},
                      25.4 * code.cell_dots / code.dots_per_inch);
}

// Letters make the tones along a label's place vary. Paper, even in shadow, does not.
int number_by_label(const page_view& page) {
  std::vector<std::pair<double, int>> places;
  for (int number = 1; number <= shares::most_shares; ++number) {
    const layout::box place = layout::label(number);
    const cv::Mat tones = page.sample({place.left, place.top + 1.2, 55, 1.8}, 4);
    cv::Mat steps;
    cv::absdiff(tones.colRange(2, tones.cols), tones.colRange(0, tones.cols - 2), steps);
    places.emplace_back(cv::mean(steps)[0], number);
  }
  std::sort(places.rbegin(), places.rend());
  if (places[0].first < least_label_tone) refuse("its label is cut off or too faint");
  if (places[1].first > places[0].first / 2) {
    refuse(
        "it shows the labels of several shares, or other writing at its foot, which must be "
        "covered");
  }
  return places[0].second;
}

}  // namespace

bool shows_a_code(const page_view& page) {
  return read_code(page).has_value();
}

scan read_scan(const page_view& page) {
  const std::optional<page_code> code = read_code(page);
  const int number = code ? code->record.number : number_by_label(page);
  const cell_grid grid = code ? grid_of(*code) : measure_grid(page);
  const double cell_mm = grid.area.width / grid.cells.width;
  if (cell_mm < least_scanned_cell_mm || cell_mm * page.pixels_per_mm() < least_pixels_per_cell) {
    refuse("its cells of {:.2f} mm are too small to read at {:.0f} dpi", cell_mm,
           25.4 * page.pixels_per_mm());
  }
  cv::Mat label;
  cv::GaussianBlur(page.sample(layout::label(number), label_per_mm), label, {}, 2);
  return {read_levels(page, grid), code, number, label};
}

bool labels_agree(const scan& a, const scan& b) {
  const cv::Rect set{50 * label_per_mm, 6, 16 * label_per_mm, 28};
  const cv::Rect around{set.x - 6, 0, set.width + 12, a.label.rows};
  cv::Mat likeness;
  cv::matchTemplate(a.label(around), b.label(set), likeness, cv::TM_CCOEFF_NORMED);
  double best = 0;
  cv::minMaxLoc(likeness, nullptr, &best);
  return best >= least_label_likeness;
}

}  // namespace gridrand::cli
