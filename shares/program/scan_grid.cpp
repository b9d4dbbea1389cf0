#include "scan_grid.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "common.hpp"

namespace gridrand::cli {
namespace {

constexpr int profile_per_mm = 12;
constexpr int profile_margin_mm = 1;
constexpr int spectrum_length = 1 << 16;
constexpr std::size_t most_pitches = 8;

std::vector<float> column_means(const cv::Mat& values) {
  std::vector<float> means;
  cv::reduce(values, means, 0, cv::REDUCE_AVG, CV_32F);
  return means;
}

// The columns that the share covers. Dust beside it is too little ink to count.
cv::Range inked_columns(const cv::Mat& is_ink) {
  const std::vector<float> ink = column_means(is_ink);
  const float least = *std::max_element(ink.begin(), ink.end()) / 5;
  const auto is_inked = [&](float mean) { return mean >= least; };
  auto left = std::find_if(ink.begin(), ink.end(), is_inked) - ink.begin();
  auto right = std::find_if(ink.rbegin(), ink.rend(), is_inked) - ink.rbegin();
  // The share is centred, so a lopsided one has a first or last column with hardly any ink.
  if (std::abs(left - right) > profile_per_mm * 3 / 4) left = right = std::min(left, right);
  return {static_cast<int>(left), static_cast<int>(is_ink.cols - right)};
}

cv::Mat inked_part(const cv::Mat& tones) {
  cv::Mat paper;
  cv::resize(tones, paper, {}, 0.5 / profile_per_mm, 0.5 / profile_per_mm, cv::INTER_AREA);
  cv::erode(paper, paper, cv::Mat::ones(25, 25, CV_8U));
  cv::resize(paper, paper, tones.size());
  cv::Mat is_ink;
  cv::subtract(tones, paper, is_ink, cv::noArray(), CV_8U);
  cv::threshold(is_ink, is_ink, 0, 255, cv::THRESH_OTSU);
  const cv::Mat part = tones(inked_columns(is_ink.t()), inked_columns(is_ink));
  if (std::min(part.rows, part.cols) < 4) refuse("it shows no cells between its crosses");
  return part;
}

// How much more than usual the tones change after each column.
std::vector<float> edges_across(const cv::Mat& tones) {
  cv::Mat steps;
  cv::absdiff(tones.colRange(1, tones.cols), tones.colRange(0, tones.cols - 1), steps);
  return column_means(steps - cv::mean(steps));
}

// Adds how strongly upright edges recur at each frequency.
void add_edge_spectrum(const cv::Mat& tones, std::vector<float>& heights) {
  const std::vector<float> edges = edges_across(tones);
  std::vector<std::complex<float>> spectrum(edges.begin(), edges.end());
  spectrum.resize(spectrum_length);
  cv::dft(spectrum, spectrum);
  for (std::size_t i = 0; i < heights.size(); ++i) heights[i] += std::abs(spectrum[i]);
}

// In samples, and the longest first. Besides the cells' own, there are its harmonics and the
// blocks'.
std::vector<double> pitches_of_edges(const cv::Mat& tones) {
  std::vector<float> heights(spectrum_length / 2);
  add_edge_spectrum(tones, heights);
  add_edge_spectrum(tones.t(), heights);
  std::fill_n(heights.begin(), 3 * spectrum_length / 2 / std::max(tones.rows, tones.cols), 0);
  std::vector<double> pitches;
  const float least = *std::max_element(heights.begin(), heights.end()) / 8;
  while (pitches.size() < most_pitches) {
    const auto peak = std::max_element(heights.begin(), heights.end());
    if (*peak <= least) break;
    const std::ptrdiff_t frequency = peak - heights.begin();
    pitches.push_back(static_cast<double>(spectrum_length) / static_cast<double>(frequency));
    std::fill(peak - frequency / 4, peak + std::min(frequency / 3 + 1, heights.end() - peak), 0);
  }
  std::sort(pitches.rbegin(), pitches.rend());
  return pitches;
}

// The length alone is not exact enough, since an uneven feed stretches it and spreading ink adds to
// it. So this follows the phase of the edges from one end to the other.
int cells_across(const cv::Mat& tones, double pitch) {
  constexpr double usual_spread = 0.15;  // in cells, as are the offsets
  const std::vector<float> edges = edges_across(tones);
  const std::size_t window = std::min<std::size_t>(edges.size(), std::lround(12 * pitch));
  const auto offset_at = [&](std::size_t start) {
    std::complex<double> sum;
    for (std::size_t i = start; i < start + window; ++i) {
      sum += std::polar(1.0, CV_2PI * static_cast<double>(i + 1) / pitch) * double{edges[i]};
    }
    return std::arg(sum) / CV_2PI;
  };
  const double first = offset_at(0);
  double last = first;
  for (std::size_t start = 1; start + window <= edges.size(); ++start) {
    last += std::remainder(offset_at(start) - last, 1.0);
  }
  return std::max(
      1, cvRound(tones.cols / pitch - usual_spread - last) - cvRound(usual_spread - first));
}

double deviation_among(const cv::Mat& tones, cv::Size cells) {
  cv::Mat means;
  cv::resize(tones, means, cells, 0, 0, cv::INTER_AREA);
  cv::Scalar deviation;
  cv::meanStdDev(means, cv::noArray(), deviation);
  return deviation[0];
}

}  // namespace

// A grid coarser than the true one averages ink and paper away. So the true one is the coarsest
// that keeps most of the variation.
cell_grid measure_grid(const page_view& page) {
  const layout::box& frame = layout::frame;
  const cv::Mat tones = inked_part(
      page.sample({frame.left - profile_margin_mm, frame.top - profile_margin_mm,
                   frame.width + 2 * profile_margin_mm, frame.height + 2 * profile_margin_mm},
                  profile_per_mm));
  const double whole = deviation_among(tones, tones.size());
  for (const double pitch : pitches_of_edges(tones)) {
    const cv::Size cells{cells_across(tones, pitch), cells_across(tones.t(), pitch)};
    if (deviation_among(tones, cells) > 0.72 * whole) {
      return centred_grid(cells, pitch / profile_per_mm);
    }
  }
  refuse("its cells do not form a grid between its crosses");
}

}  // namespace gridrand::cli
