// Near an edge, a pixel is ink if it lies on the darker side of the middle of the tones around it
// (Bernsen, 1986). A hue or the opacity stands in for the tone where it changes far more.
#include "edges.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace gridrand::cli {
namespace {

constexpr int least_step = 10;     // of an edge in a picture without noise
constexpr int most_noise = 32;     // a greater range everywhere is the picture's own detail
constexpr int ringing_reach = 12;  // JPEG leaves ripples this far from an edge,
constexpr int ringing_ratio = 6;   // and this many times weaker

// The value that a tenth of the pixels do not exceed.
int low_decile(const cv::Mat1b& values) {
  std::array<std::size_t, 256> counts{};
  for (const u8 value : values) ++counts[value];
  int value = 0;
  for (std::size_t sum = counts[0]; sum * 10 < values.total(); sum += counts[value]) ++value;
  return value;
}

// How far to look for both sides of an edge, which a fine scan spreads over many pixels.
int reach_of_edges(const cv::Mat1b& tones) {
  constexpr int least = 3;
  constexpr int most = 12;
  cv::Mat smooth;
  cv::Mat rise;
  cv::Mat slope;
  cv::GaussianBlur(tones, smooth, {}, 1);
  cv::morphologyEx(smooth, rise, cv::MORPH_GRADIENT, square(most));
  cv::morphologyEx(smooth, slope, cv::MORPH_GRADIENT, square(1));
  cv::dilate(slope, slope, square(most));
  return std::clamp(cvRound(4 * rise.dot(rise) / (rise.dot(slope) + 1) - 3.5), least, most);
}

// One quantity of each pixel, with the least of it nearby and how far the greatest lies above that.
struct channel {
  cv::Mat1b values;
  cv::Mat1b low;
  cv::Mat1b range;
  cv::Mat1b kinds;
  int noise = 0;  // the range where there is no edge

  channel(const cv::Mat& raw, int reach) : values(raw.clone()) {
    measure(reach);
    if (noise >= least_step && noise <= 3 * most_noise) {
      cv::GaussianBlur(values, values, {}, 0.2 * reach);
      measure(reach);
    }
    kinds = cv::Mat1b(values.size(), uneven);
    for (const cv::Mat1b& level : {low, cv::Mat1b(255 - (low + range))}) {
      cv::Mat least;
      cv::Mat most;
      cv::erode(level, least, square(2 * reach));
      cv::dilate(level, most, square(2 * reach));
      cv::max(kinds, (level - least <= range / 8 + noise / 2.0) & one_even, kinds);
      kinds.setTo(stroke, most - least <= range / 4 + noise / 2.0);
    }
  }

  void measure(int reach) {
    cv::erode(values, low, square(reach));
    cv::dilate(values, range, square(reach));
    range -= low;
    noise = low_decile(range);
  }

  [[nodiscard]] int least_edge() const { return least_step + 2 * std::min(noise, most_noise); }

  /// Twice the distance above the middle of the range.
  [[nodiscard]] int height(cv::Point at) const { return 2 * (values(at) - low(at)) - range(at); }

  /// 1 on a thin line of greater values, -1 on one of lesser values, and else 0.
  [[nodiscard]] int ridge(cv::Point at) const {
    const cv::Rect inner{2, 2, values.cols - 4, values.rows - 4};
    if (!inner.contains(at)) return 0;
    for (const cv::Point& step : {cv::Point{1, 0}, cv::Point{0, 1}}) {
      const int before = values(at) - values(at - step);
      const int after = values(at) - values(at + step);
      const int side = before + after > 0 ? 1 : -1;
      const auto falls_at = [&](cv::Point there) {
        return 4 * side * (values(at) - values(there)) > range(at);
      };
      // A line may lie across two pixels, and then it falls only beyond the second.
      const auto falls_toward = [&](cv::Point way) {
        return falls_at(at + way) ||
               (side * (values(at) - values(at + way)) >= 0 && falls_at(at + 2 * way));
      };
      if (falls_toward(step) && falls_toward(-step)) return side;
    }
    return 0;
  }
};

void set_edge(edges& found, cv::Point at, const channel& source, int strength, bool is_high,
              bool high_is_ink) {
  // Anti-aliasing leaves a thin stroke, or a thin gap, short of the middle.
  const int height = source.height(at);
  if (2 * std::abs(height) < source.range(at)) {
    if (const int ridge = source.ridge(at)) is_high = ridge > 0;
  }
  found.contrast(at) = static_cast<u8>(strength);
  found.ink(at) = is_high == high_is_ink ? 255 : 0;
  found.kinds(at) = source.kinds(at);
}

// A hue has no dark side of its own. Each run of its edges takes the side that the tone suggests,
// or failing that the rarer side, which is the letters'.
void add_edges_of_hue(const channel& hue, const channel& tone, edge_maps& found) {
  cv::Mat1i runs;
  std::vector<i64> leanings(cv::connectedComponents(hue.range >= 2 * hue.least_edge(), runs));
  for_each_pixel(runs, [&](cv::Point at) {
    leanings[runs(at)] += i64{hue.height(at)} * (16 * tone.height(at) - hue.range(at));
  });
  cv::Mat1b tone_nearby;  // JPEG smears a hue past the edge of its tone
  cv::dilate(tone.range, tone_nearby, square(4));
  for_each_pixel(runs, [&](cv::Point at) {
    const int strength = hue.range(at) / 2;
    if (runs(at) == 0 || 4 * strength < tone_nearby(at)) return;
    for (edges* map : {&found.all, &found.of_hue}) {
      if (strength <= map->contrast(at)) continue;
      set_edge(*map, at, hue, strength, hue.height(at) > 0, leanings[runs(at)] >= 0);
    }
  });
}

// The two colour differences of BT.601, and the opacity, which alone shows white on a clear ground.
std::vector<cv::Mat> hues_of(const cv::Mat& colours) {
  cv::Mat converted;
  cv::cvtColor(colours, converted, cv::COLOR_RGB2YCrCb);
  std::vector<cv::Mat> hues;
  cv::split(converted, hues);
  hues.erase(hues.begin());
  if (colours.channels() == 4) {
    cv::Mat opacity;
    cv::extractChannel(colours, opacity, 3);
    for (cv::Mat& hue : hues) {  // what is clear has no colour
      cv::multiply(cv::Mat1s(hue) - 128, opacity, converted, 1.0 / 255, CV_16S);
      converted.convertTo(hue, CV_8U, 1, 128);
    }
    hues.push_back(opacity);
  }
  return hues;
}

}  // namespace

edge_maps find_edges(const cv::Mat& colours, const cv::Mat1b& tones) {
  const int reach = reach_of_edges(tones);
  const channel tone{tones, reach};
  const auto blank = [&] { return cv::Mat1b(tones.size(), 0); };
  edge_maps maps{{blank(), blank(), blank()}, {blank(), blank(), blank()}};
  edges& found = maps.all;
  for_each_pixel(tones, [&](cv::Point at) {
    if (tone.range(at) < tone.least_edge()) return;
    const bool spans_the_tones = tone.low(at) < 64 && tone.low(at) + tone.range(at) >= 192;
    set_edge(found, at, tone, tone.range(at),
             spans_the_tones ? tone.values(at) >= 128 : tone.height(at) > 0, true);
  });
  for (const cv::Mat& hue : hues_of(colours)) add_edges_of_hue({hue, reach}, tone, maps);

  cv::Mat strongest;
  cv::dilate(found.contrast, strongest, square(ringing_reach));
  const cv::Mat is_faint = found.contrast < strongest / ringing_ratio;
  // Beside the edges of a picture that was drawn and never compressed, the ground is even.
  const cv::Mat ripples = is_faint & (tone.range > 0) & (tone.range < least_step);
  if (20 * i64{cv::countNonZero(ripples)} > cv::countNonZero(is_faint)) {
    found.contrast.setTo(0, is_faint);
  }
  found.kinds.setTo(uneven, found.contrast == 0);
  return maps;
}

}  // namespace gridrand::cli
