// Edges that are those of marks keep the ink that they were found with. An area without edges
// follows the marks that bound it.
#include "marks.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "edges.hpp"

namespace gridrand::cli {
namespace {

constexpr double most_uneven = 0.03;      // of a drawing's edges; photographs have 0.1 to 0.3
constexpr double least_inset = 3000;      // the pixels near the edges of a photograph in a drawing
constexpr double least_strokes = 0.5;     // of the edges of writing
constexpr double most_shading = 35;       // the standard deviation of a plain ground's tones
constexpr double most_level_shading = 8;  // that of a level one's
constexpr double least_word = 700;        // the pixels near its edges
constexpr double least_paper = 0.05;  // the share of the picture that one plain ground must cover
constexpr double least_writing_contrast = 30;  // in a photograph; less is grain

// A connected set of edges.
struct edge_run {
  double pixels = 0;
  double contrast = 0;
  double unevens = 0;
  double strokes = 0;
  double border = 0;  // pixels of grounds beside it
  double paper_border = 0;

  void add(const edges& found, cv::Point at) {
    ++pixels;
    contrast += found.contrast(at);
    if (found.kinds(at) == uneven) ++unevens;
    if (found.kinds(at) == stroke) ++strokes;
  }
  [[nodiscard]] bool is_even() const { return unevens < most_uneven * pixels; }
  [[nodiscard]] bool is_of_strokes() const { return strokes > least_strokes * pixels; }
  [[nodiscard]] bool is_writing_on_paper() const {
    return is_even() && is_of_strokes() && 3 * paper_border > border &&
           contrast > least_writing_contrast * pixels;
  }
};

// A connected area without edges.
struct ground {
  double pixels = 0;
  double sum = 0;
  double sum_of_squares = 0;
  double border = 0;        // pixels of edges beside it,
  double marks_border = 0;  // those of them that are of marks,
  double ink_border = 0;    // and those of these that are ink

  void add(double tone) {
    ++pixels;
    sum += tone;
    sum_of_squares += tone * tone;
  }
  [[nodiscard]] double mean() const { return sum / pixels; }
  [[nodiscard]] bool varies_less_than(double deviation) const {
    return sum_of_squares - sum * mean() < pixels * deviation * deviation;
  }
  // A panel is darker than its page and lighter than its letters. It stays on its own side.
  [[nodiscard]] bool is_ink() const {
    const double needed = mean() >= 128 ? 0.1 : 0.9;
    return marks_border == 0 ? mean() >= 128 : ink_border > needed * marks_border;
  }
};

// The picture, cut into runs and grounds. Number 0 of each stands for all that is not one.
class parts {
 public:
  parts(const edges& found, const cv::Mat1b& tones) {
    runs_.resize(cv::connectedComponents(found.contrast, run_at_));
    grounds_.resize(cv::connectedComponents(found.contrast == 0, ground_at_, 4));
    for_each_pixel(tones, [&](cv::Point at) {
      if (found.contrast(at) == 0) return grounds_[ground_at_(at)].add(tones(at));
      runs_[run_at_(at)].add(found, at);
      all_runs_.add(found, at);
    });
    for_each_border([&](ground& area, cv::Point edge) {
      ++area.border;
      ++runs_[run_at_(edge)].border;
      if (is_paper(area)) ++runs_[run_at_(edge)].paper_border;
    });
  }

  [[nodiscard]] bool is_drawing() const {
    const auto is_inset = [](const edge_run& each) {
      return each.pixels > least_inset && each.unevens > 3 * most_uneven * each.pixels;
    };
    return all_runs_.is_even() && std::none_of(runs_.begin(), runs_.end(), is_inset) &&
           (all_runs_.is_of_strokes() || has_plain_grounds());
  }

  [[nodiscard]] cv::Mat1b writing_on_paper() const {
    cv::Mat1b marks(run_at_.size(), 0);
    const auto is_a_word = [](const edge_run& each) {
      return each.pixels > least_word && each.is_writing_on_paper();
    };
    if (std::none_of(runs_.begin(), runs_.end(), is_a_word)) return marks;  // dust on a photograph
    for_each_pixel(marks, [&](cv::Point at) {
      marks(at) = runs_[run_at_(at)].is_writing_on_paper() ? 255 : 0;
    });
    return marks;
  }

  /// Adds to `marks` the plain grounds that they mostly bound, or else every ground.
  void add_grounds(bool every_one, cv::Mat1b& marks, cv::Mat1b& ink) {
    for_each_border([&](ground& area, cv::Point edge) {
      if (marks(edge) == 0) return;
      ++area.marks_border;
      if (ink(edge) != 0) ++area.ink_border;
    });
    for_each_pixel(marks, [&](cv::Point at) {
      if (ground_at_(at) == 0 || marks(at) != 0) return;
      const ground& area = grounds_[ground_at_(at)];
      if (!every_one &&
          !(area.varies_less_than(most_shading) && area.marks_border > 0.9 * area.border))
        return;
      marks(at) = 255;
      ink(at) = area.is_ink() ? 255 : 0;
    });
  }

 private:
  // One ground is most of the picture, or most of the grounds are level.
  [[nodiscard]] bool has_plain_grounds() const {
    double lead = 0;
    for (const ground& area : grounds_) {
      if (is_paper(area) && 2 * area.pixels > static_cast<double>(run_at_.total())) return true;
      lead += area.varies_less_than(most_level_shading) ? area.pixels : -area.pixels;
    }
    return lead > 0;
  }

  [[nodiscard]] bool is_paper(const ground& area) const {
    return area.pixels > least_paper * static_cast<double>(run_at_.total()) &&
           area.varies_less_than(most_shading);
  }

  template <class Action>
  void for_each_border(const Action& act) {
    const cv::Rect whole{{}, run_at_.size()};
    for_each_pixel(run_at_, [&](cv::Point at) {
      if (run_at_(at) == 0) return;
      for (const cv::Point& step :
           {cv::Point{1, 0}, cv::Point{-1, 0}, cv::Point{0, 1}, cv::Point{0, -1}}) {
        if (whole.contains(at + step) && run_at_(at + step) == 0)
          act(grounds_[ground_at_(at + step)], at);
      }
    });
  }

  cv::Mat1i run_at_;
  cv::Mat1i ground_at_;
  std::vector<edge_run> runs_;
  std::vector<ground> grounds_;
  edge_run all_runs_;
};

// Dithering keeps a photograph's tones, but cannot show letters that differ from it only in hue.
cv::Mat1b writing_in_colour(const edges& of_hue) {
  cv::Mat density;
  cv::blur((of_hue.kinds == stroke) & (of_hue.contrast > least_writing_contrast), density,
           square(8).size());
  cv::Mat1b crowds;
  cv::dilate(density > 255 * 0.4, crowds, square(4));
  return crowds & (of_hue.contrast != 0);
}

}  // namespace

cv::Mat1b paint_marks(cv::Mat& colours) {
  const bitmap tones = tones_of(colours);
  if (colours.channels() == 3 && is_black_and_white(tones)) return {colours.size(), 255};
  auto [found, of_hue] = find_edges(colours, as_matrix(tones));
  parts picture{found, as_matrix(tones)};
  const bool is_line_art = shares::is_line_art(tones);
  cv::Mat1b marks = found.contrast != 0;
  if (!is_line_art && !picture.is_drawing()) {
    marks = picture.writing_on_paper();
    const cv::Mat1b coloured = writing_in_colour(of_hue) & ~marks;
    of_hue.ink.copyTo(found.ink, coloured);
    marks |= coloured;
  }
  picture.add_grounds(is_line_art, marks, found.ink);
  colours.setTo(cv::Scalar::all(255), marks);
  colours.setTo(cv::Scalar{0, 0, 0, 255}, marks & found.ink);
  return marks;
}

}  // namespace gridrand::cli
