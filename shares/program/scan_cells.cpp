#include "scan_cells.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "common.hpp"

namespace gridrand::cli {
namespace {

constexpr int samples_per_cell = 4;
constexpr double drift_reach = 6;      // in cells: the distance over which drift is averaged
constexpr double lighting_reach = 10;  // likewise
constexpr int fitting_rounds = 4;
constexpr double least_cell_contrast = 10;  // in tones

cv::Mat1f smoothed(const cv::Mat& values, double reach) {
  cv::Mat1f result;
  cv::GaussianBlur(values, result, {}, reach, reach, cv::BORDER_REFLECT);
  return result;
}

// A phase gives the drift only to within whole cells. The drift is smooth, and least at the
// corners, which are nearest to the crosses.
void unwrap(cv::Mat1f& drift) {
  const auto whole_cells = [](float samples) {
    return samples_per_cell * std::round(samples / samples_per_cell);
  };
  for (int y = 0; y < drift.rows; ++y) {
    if (y > 0) drift(y, 0) -= whole_cells(drift(y, 0) - drift(y - 1, 0));
    for (int x = 1; x < drift.cols; ++x) drift(y, x) -= whole_cells(drift(y, x) - drift(y, x - 1));
  }
  const int right = drift.cols - 1;
  const int bottom = drift.rows - 1;
  drift -=
      whole_cells((drift(0, 0) + drift(0, right) + drift(bottom, 0) + drift(bottom, right)) / 4);
}

// Printers and scanners do not feed evenly, so cells lie a little off their places. This is how far
// to the right each lies, in samples, by the phase of the edges around it.
cv::Mat1f drift_across(const cv::Mat1f& tones) {
  static_assert(samples_per_cell == 4, "the steps are a quarter turn apart");
  cv::Mat1f cosine = cv::Mat1f::zeros(tones.size() / samples_per_cell);
  cv::Mat1f sine = cosine.clone();
  for (int y = 0; y < tones.rows; ++y) {
    for (int x = 1; x < cosine.cols; ++x) {
      const float* const edge = &tones(y, samples_per_cell * x);
      const auto step = [&](int at) { return std::abs(edge[at] - edge[at - 1]); };
      cosine(y / samples_per_cell, x) += step(0) - (step(2) + step(-2)) / 2;
      sine(y / samples_per_cell, x) += step(1) - step(-1);
    }
  }
  cosine = smoothed(cosine, drift_reach);
  cv::Mat1f drift = smoothed(sine, drift_reach);
  std::transform(drift.begin(), drift.end(), cosine.begin(), drift.begin(), [](float y, float x) {
    return static_cast<float>(std::atan2(y, x) * samples_per_cell / CV_2PI);
  });
  unwrap(drift);
  return drift;
}

// The grid is sampled with a border of one cell, into which its own cells may have drifted.
cv::Mat1f mean_tones(const page_view& page, const cell_grid& grid) {
  const double cell_mm = grid.area.width / grid.cells.width;
  const cv::Mat1f tones =
      page.sample({grid.area.left - cell_mm, grid.area.top - cell_mm, grid.area.width + 2 * cell_mm,
                   grid.area.height + 2 * cell_mm},
                  (grid.cells + cv::Size{2, 2}) * samples_per_cell);
  cv::Mat1f x = drift_across(tones);
  cv::Mat1f y = cv::Mat{drift_across(cv::Mat{tones.t()}).t()};
  for (int row = 0; row < x.rows; ++row) {
    for (int column = 0; column < x.cols; ++column) {
      x(row, column) += static_cast<float>(samples_per_cell * column);
      y(row, column) += static_cast<float>(samples_per_cell * row);
    }
  }
  cv::Mat1f means;
  cv::blur(tones, means, {samples_per_cell, samples_per_cell}, {0, 0});
  cv::Mat1f cells;
  cv::remap(means, cells, x, y, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  return cells({{1, 1}, grid.cells}).clone();
}

// Blur and spreading ink darken a cell by its neighbours. This is the tone to expect in each cell,
// fitted by least squares to the chosen cells from the ink at their sides and corners.
cv::Mat1f expected_tones(const cv::Mat1f& tones, const cv::Mat1f& ink, const cv::Mat1b& chosen) {
  cv::Mat1f sides;
  cv::Mat1f corners;
  cv::filter2D(ink, sides, -1, cv::Matx33f{0, 1, 0, 1, 0, 1, 0, 1, 0}, {-1, -1}, 0,
               cv::BORDER_CONSTANT);
  cv::filter2D(ink, corners, -1, cv::Matx33f{1, 0, 1, 0, 0, 0, 1, 0, 1}, {-1, -1}, 0,
               cv::BORDER_CONSTANT);
  cv::Matx33d products = cv::Matx33d::diag({1e-6, 1, 1});  // keeps a tiny grid's fit flat
  cv::Vec3d sums;
  for (int y = 0; y < tones.rows; ++y) {
    for (int x = 0; x < tones.cols; ++x) {
      if (chosen(y, x) == 0) continue;
      const cv::Vec3d terms{1, sides(y, x), corners(y, x)};
      products += terms * terms.t();
      sums += terms * static_cast<double>(tones(y, x));
    }
  }
  const cv::Vec3d weights = products.solve(sums, cv::DECOMP_LU);
  return cv::Mat{weights[0] + weights[1] * sides + weights[2] * corners};
}

}  // namespace

cell_grid centred_grid(cv::Size cells, double cell_mm) {
  const layout::box& frame = layout::frame;
  const double width = cells.width * cell_mm;
  const double height = cells.height * cell_mm;
  if (cells.empty() || !(width < frame.width + 1 && height < frame.height + 1)) {
    refuse("its cells do not form a grid between its crosses");
  }
  return {{frame.left + (frame.width - width) / 2, frame.top + (frame.height - height) / 2, width,
           height},
          cells};
}

// Each round takes the last one's cells as true, and learns from them what ink and paper look like.
cv::Mat1f read_levels(const page_view& page, const cell_grid& grid) {
  cv::Mat1f tones = mean_tones(page, grid);
  cv::Mat1b is_inked;
  tones.convertTo(is_inked, CV_8U);
  cv::threshold(is_inked, is_inked, 0, 255, cv::THRESH_OTSU);
  cv::Mat1f levels;
  for (int round = 0; round < fitting_rounds; ++round) {
    cv::Mat1f ink;
    is_inked.convertTo(ink, CV_32F, 1.0 / 255);
    const cv::Mat1f clear = expected_tones(tones, ink, ~is_inked);
    const cv::Mat contrast =
        cv::max(cv::Mat{expected_tones(tones, ink, is_inked) - clear}, least_cell_contrast);
    tones -= smoothed(tones - clear - contrast.mul(ink), lighting_reach);
    cv::divide(tones - clear, contrast, levels);
    is_inked = levels > 0.5;
  }
  return levels;
}

}  // namespace gridrand::cli
