#include "scan_marks.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <opencv2/imgproc.hpp>
#include <utility>
#include <vector>

namespace gridrand::cli {
namespace {

// The search runs on a copy whose shorter side has this many pixels. That side is between the
// width of the marks and that of an A3 glass, so a millimetre is 5.7 to 9 pixels.
constexpr int search_side = 1700;
constexpr int arm_reach = 12;  // from a cross's centre to the middle of an arm
constexpr int arm_length = 13;

constexpr int least_cross_strength = 8;  // in tones
constexpr std::size_t most_crosses = 12;
constexpr double least_triangle_strength = 40;
constexpr double most_distortion = 0.04;  // of a side's or a diagonal's length

using corners = std::array<cv::Point2f, 4>;

corners corners_of(const layout::box& area) {
  return {cv::Point2d{area.left, area.top}, cv::Point2d{area.right(), area.top},
          cv::Point2d{area.right(), area.bottom()}, cv::Point2d{area.left, area.bottom()}};
}

// How much darker the faintest of four arms is than the darkest of the quarters between them. Ink
// in a quarter counts twice, which silences the share's own cells. The paper's tone is the lightest
// nearby (MORPH_ERODE), or that of the page alone (MORPH_OPEN), which silences them less well.
cv::Mat cross_strength(const cv::Mat& tones, cv::MorphTypes to_paper) {
  const auto blurred = [&](int width, int height) {
    cv::Mat means;
    cv::blur(tones, means, {width, height});
    cv::copyMakeBorder(means, means, arm_reach, arm_reach, arm_reach, arm_reach,
                       cv::BORDER_REPLICATE);
    return means;
  };
  const auto beside = [&](const cv::Mat& means, int x, int y) {
    return means({{(1 + x) * arm_reach, (1 + y) * arm_reach}, tones.size()});
  };
  const cv::Mat across = blurred(arm_length, 3);
  const cv::Mat down = blurred(3, arm_length);
  const cv::Mat squares = blurred(arm_length, arm_length);
  cv::Mat arms = beside(across, -1, 0).clone();
  for (const cv::Mat& arm : {beside(across, 1, 0), beside(down, 0, -1), beside(down, 0, 1)}) {
    cv::min(arms, arm, arms);
  }
  cv::Mat quarters = beside(squares, -1, -1).clone();
  for (const cv::Mat& quarter :
       {beside(squares, 1, -1), beside(squares, -1, 1), beside(squares, 1, 1)}) {
    cv::max(quarters, quarter, quarters);
  }
  cv::Mat paper;
  cv::resize(tones, paper, {}, 1.0 / 16, 1.0 / 16, cv::INTER_AREA);
  cv::morphologyEx(paper, paper, to_paper, cv::Mat::ones(25, 25, CV_8U));
  cv::resize(paper, paper, tones.size());
  cv::subtract(arms, quarters, arms);
  cv::subtract(quarters, paper, quarters);
  cv::subtract(arms, quarters, arms);
  return arms;
}

// In degrees, up to 45 either way. A page's edges run along and across it, so four times their
// angles agree.
double skew_of(const cv::Mat& tones) {
  cv::Mat1f smooth;
  cv::GaussianBlur(cv::Mat1f(tones), smooth, {}, 1.5);
  std::complex<double> sum;
  for (int y = 1; y < smooth.rows; ++y) {
    for (int x = 1; x < smooth.cols; ++x) {
      const double falling = smooth(y, x) - smooth(y - 1, x - 1);
      const double rising = smooth(y - 1, x) - smooth(y, x - 1);
      const std::complex<double> slope{falling + rising, falling - rising};
      sum += slope * slope * slope * slope / (std::norm(slope) + 1);
    }
  }
  return std::arg(sum) / 4 * 180 / CV_PI;
}

// The copy that is searched, turned so that the arms of the crosses run along its rows and columns.
struct search_copy {
  cv::Mat tones;
  double scale;
  cv::Matx23d unturn;

  explicit search_copy(const cv::Mat& scan)
      : scale{static_cast<double>(search_side) / std::min(scan.cols, scan.rows)} {
    cv::Mat small;
    cv::resize(scan, small, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    const double skew = std::round(skew_of(small));
    const cv::Rect room =
        cv::RotatedRect{{}, small.size(), static_cast<float>(skew)}.boundingRect();
    cv::Matx23d turn = cv::getRotationMatrix2D(cv::Point{small.size() / 2}, skew, 1);
    turn(0, 2) -= room.x + (small.cols >> 1);
    turn(1, 2) -= room.y + (small.rows >> 1);
    cv::warpAffine(small, tones, turn, room.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::invertAffineTransform(turn, unturn);
  }

  [[nodiscard]] cv::Point2d in_the_scan(cv::Point2d at) const {
    const cv::Point2d half{0.5, 0.5};
    return (cv::Point2d{unturn * cv::Vec3d{at.x, at.y, 1}} + half) / scale - half;
  }
};

// The strongest first.
std::vector<cv::Point2f> find_crosses(const search_copy& copy, cv::MorphTypes to_paper) {
  const cv::Mat strength = cross_strength(copy.tones, to_paper);
  std::vector<cv::Point2f> crosses;
  while (crosses.size() < most_crosses) {
    double peak = 0;
    cv::Point at;
    cv::minMaxLoc(strength, nullptr, &peak, nullptr, &at);
    if (peak < least_cross_strength) break;
    const cv::Point reach{arm_reach, arm_reach};
    const cv::Rect near = cv::Rect{at - reach, at + reach} & cv::Rect{{}, strength.size()};
    const cv::Moments summit = cv::moments(cv::Mat{strength(near) - peak / 3});
    const cv::Point2d centre{near.x + summit.m10 / summit.m00, near.y + summit.m01 / summit.m00};
    crosses.emplace_back(copy.in_the_scan(centre));
    strength(near).setTo(0);
  }
  return crosses;
}

// From 1, for the very shape of the marks, down to 0 or less for four points that cannot be they.
double likeness_to_the_marks(const corners& found, double shorter_side) {
  const corners drawn = corners_of(layout::crosses);
  const double scale = cv::norm(found[2] - found[0]) / cv::norm(drawn[2] - drawn[0]);
  if (scale * layout::crosses.width <= shorter_side / 3) return 0;
  double distortion = 0;
  for (int a = 0; a < 4; ++a) {
    for (int b = 0; b < a; ++b) {
      const double wanted = scale * cv::norm(drawn[a] - drawn[b]);
      distortion = std::max(distortion, std::abs(cv::norm(found[a] - found[b]) / wanted - 1));
    }
  }
  return 1 - distortion / most_distortion;
}

// All four crosses, if the one numbered `first` is at `from` and its opposite at `to`.
corners corners_from_diagonal(cv::Point2f from, cv::Point2f to, std::size_t first,
                              bool from_the_back) {
  corners four = corners_of(layout::crosses);
  const auto drawn = [&](cv::Point2f at) {
    return std::complex<float>{at.x, from_the_back ? -at.y : at.y};
  };
  const std::complex<float> start = drawn(four[first]);
  const std::complex<float> turn =
      std::complex<float>{to.x - from.x, to.y - from.y} / (drawn(four[first + 2]) - start);
  for (cv::Point2f& corner : four) {
    const std::complex<float> offset = (drawn(corner) - start) * turn;
    corner = from + cv::Point2f{offset.real(), offset.imag()};
  }
  return four;
}

// How much darker the triangle's half of its box is than the other half.
double triangle_strength(const page_view& page) {
  const cv::Mat tones = page.sample(layout::triangle, cv::Size{9, 6});
  return cv::mean(tones({1, 1, 3, 2}))[0] - cv::mean(tones({5, 4, 4, 2}))[0];
}

}  // namespace

page_view::page_view(cv::Mat tones, const corners& crosses)
    : tones_{std::move(tones)},
      to_scan_(cv::getPerspectiveTransform(corners_of(layout::crosses).data(), crosses.data())),
      pixels_per_mm_{cv::norm(crosses[1] - crosses[0]) / layout::crosses.width} {}

std::optional<page_view> page_view::find(cv::Mat tones, double pixel_shape,
                                         bool (*confirms)(const page_view&)) {
  const cv::Size2d square{tones.cols * std::max(pixel_shape, 1.0),
                          tones.rows / std::min(pixel_shape, 1.0)};
  const auto [shorter, longer] = std::minmax(square.width, square.height);
  if (longer > 3 * shorter || longer >= SHRT_MAX - 1) return {};  // OpenCV warps no longer side
  if (cv::Size{square} != tones.size()) cv::resize(tones, tones, square);
  const search_copy copy{tones};
  std::vector<page_view> guesses;
  for (const cv::MorphTypes to_paper :
       {cv::MORPH_ERODE, cv::MORPH_OPEN}) {  // the lid may be lighter than the page
    const std::vector<cv::Point2f> crosses = find_crosses(copy, to_paper);
    if (auto page = among(crosses, tones)) return page;
    for (const page_view& guess : by_a_diagonal(crosses, tones)) guesses.push_back(guess);
  }
  const auto found = std::find_if(guesses.begin(), guesses.end(), confirms);
  return found != guesses.end() ? std::optional{*found} : std::nullopt;
}

// A page that lies askew on a glass of its own width pushes two opposite corners over the edge.
std::vector<page_view> page_view::by_a_diagonal(const std::vector<cv::Point2f>& crosses,
                                                const cv::Mat& tones) {
  std::vector<page_view> pages;
  const std::size_t count = crosses.size();
  for (std::size_t choice = 0; choice < 4 * count * count; ++choice) {
    const corners four = corners_from_diagonal(
        crosses[choice / 4 % count], crosses[choice / 4 / count], choice % 2, choice % 4 >= 2);
    if (likeness_to_the_marks(four, std::min(tones.cols, tones.rows)) <= 0) continue;
    const page_view page{tones, four};
    const int arm = cvRound(5 * page.pixels_per_mm());
    const cv::Rect glass{arm, arm, tones.cols - 2 * arm, tones.rows - 2 * arm};
    const bool is_cut =
        std::any_of(four.begin(), four.end(), [&](cv::Point2f at) { return !glass.contains(at); });
    if (is_cut && triangle_strength(page) > least_triangle_strength) pages.push_back(page);
  }
  return pages;
}

// Every order of every four is tried, which covers each turn and both faces. The triangle tells
// which order is right, and the shape tells a mark from cells near it that happen to form a cross.
std::optional<page_view> page_view::among(const std::vector<cv::Point2f>& crosses,
                                          const cv::Mat& tones) {
  const int shorter = std::min(tones.cols, tones.rows);
  std::optional<page_view> best;
  double best_score = 0;
  const std::size_t count = crosses.size();
  for (std::size_t choice = 0; choice < count * count * count * count; ++choice) {
    corners four;
    std::size_t rest = choice;
    for (cv::Point2f& corner : four) {
      corner = crosses[rest % count];
      rest /= count;
    }
    const double likeness = likeness_to_the_marks(four, shorter);
    if (likeness <= 0) continue;
    const page_view page{tones, four};
    const double strength = triangle_strength(page);
    if (strength <= least_triangle_strength || strength * likeness <= best_score) continue;
    best = page;
    best_score = strength * likeness;
  }
  return best;
}

cv::Mat page_view::sample(const layout::box& area, cv::Size size) const {
  // First at about the scan's own resolution, so that every pixel counts.
  const cv::Size fine = size * std::max(1, cvRound(pixels_per_mm_ * area.width / size.width));
  const double across = area.width / fine.width;
  const double down = area.height / fine.height;
  const cv::Matx33d to_page{across, 0, area.left + across / 2, 0, down, area.top + down / 2, 0,
                            0,      1};
  cv::Mat tones;
  cv::warpPerspective(tones_, tones, to_scan_ * to_page, fine,
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  cv::resize(tones, tones, size, 0, 0, cv::INTER_AREA);
  tones.convertTo(tones, CV_32F);
  return tones;
}

cv::Mat page_view::sample(const layout::box& area, double per_mm) const {
  return sample(area, cv::Size{cvRound(area.width * per_mm), cvRound(area.height * per_mm)});
}

}  // namespace gridrand::cli
