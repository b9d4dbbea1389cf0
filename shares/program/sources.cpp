#include "sources.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "../../cli/errors.hpp"
#include "marks.hpp"
#include "picture.hpp"
#include "shrinking.hpp"
#include "text.hpp"

namespace gridrand::cli {
namespace {

constexpr extent text_size_without_page{480, 360};
constexpr double nearly_blank = 0.005;  // the share of the rarer colour
constexpr std::size_t fewest_pixels_across = 32;
constexpr std::size_t fewest_pixels_of_a_photograph = 240 * 240;  // dithering costs the detail
// A QR code starts to lose modules about here, which is under two pixels a module.
constexpr double most_damage = 0.3;
constexpr double most_marks_in_a_photograph = 0.05;  // twigs and wires pass for marks
// Of type size, times a block's side, times the contrast. Stacks below it are hard to read.
constexpr double least_legibility = 12;

double ink_share(const bitmap& ink) {
  const std::vector<u8>& pixels = ink.pixels();
  return static_cast<double>(std::accumulate(pixels.begin(), pixels.end(), u64{0})) /
         static_cast<double>(pixels.size());
}

double rarer_share(const bitmap& ink) {
  const double share = ink_share(ink);
  return std::min(share, 1 - share);
}

extent room_for_pixels(const print_scale& scale, std::size_t side) {
  return {scale.room().width / side, scale.room().height / side};
}

extent page_room(const split_request& request) {
  const std::size_t side = request.method.side();
  const extent room = room_for_pixels(request.scale, side);
  if (room.width == 0) {
    throw usage_error{fmt::format("--cell-mm is too large: a block of {} does not fit on a page",
                                  extent{side, side}.text())};
  }
  return room;
}

// A picture on its way to black and white. The method goes by the picture as it came, since
// shrinking blurs line art into greys.
class artwork {
 public:
  artwork(cv::Mat colours, halftone choice)
      : colours_{std::move(colours)}, is_dithered_{choice == halftone::dither} {
    if (choice != halftone::automatic) return;
    const bool had_greys = !is_black_and_white(tones_of(colours_));
    marks_ = paint_marks(colours_);
    is_dithered_ = share_of_marks() < 1;
    keeps_thin_strokes_ = had_greys && share_of_marks() > 0;
  }

  [[nodiscard]] extent size() const {
    return {static_cast<std::size_t>(colours_.cols), static_cast<std::size_t>(colours_.rows)};
  }
  [[nodiscard]] bool is_line_art() const { return shares::is_line_art(tones_of(colours_)); }
  [[nodiscard]] bool is_dithered() const { return is_dithered_; }
  [[nodiscard]] const cv::Mat1b& marks() const { return marks_; }
  [[nodiscard]] double share_of_marks() const {
    return marks_.empty() ? 0 : cv::countNonZero(marks_) / static_cast<double>(marks_.total());
  }

  [[nodiscard]] bitmap ink(extent wanted) const {
    cv::Mat colours = colours_;
    if (wanted.width != size().width || wanted.height != size().height) {
      colours = scaled(colours_, wanted);
      if (keeps_thin_strokes_) paint_marks(colours);
    }
    const bitmap tones = tones_of(colours);
    return is_dithered_ ? shares::dither(tones) : shares::threshold(tones);
  }

 private:
  cv::Mat colours_;
  cv::Mat1b marks_;  // empty unless `auto` has looked for them
  bool is_dithered_;
  bool keeps_thin_strokes_ = false;  // a black and white picture is only cut at mid-grey
};

void admit_picture(const std::string& path, extent size) {
  require_within(most_picture_pixels, size, fmt::format("{} is", in_quotes(path)));
}

// The flags for the most pixels that can still be aligned by hand, if those are more than now.
std::string advice_for_detail(const split_request& request, extent original, extent now) {
  const bool has_covers = !request.covers.empty();
  const print_scale finest{least_cell_mm, request.scale.dots_per_inch()};
  const extent room = room_for_pixels(finest, has_covers ? request.method.side() : 1);
  const extent best = room.holds(original) ? original : fitted(original, room);
  if (now.holds(best)) return "";
  return fmt::format("{}--cell-mm {} gives it {} pixels", has_covers ? "" : "--same-size ",
                     least_cell_mm, best.text());
}

sources read_secret_picture(const split_request& request) {
  const auto admit = [&](extent size) {
    admit_picture(request.source, size);
    if (request.pdf) return;
    require_within(
        most_share_pixels, size.times(request.method.side()),
        fmt::format("without --pdf, each share of {} would be", in_quotes(request.source)));
  };
  const artwork art{read_picture(request.source, admit), request.halftoning};
  const extent original = art.size();
  const bool dithered = art.is_dithered();
  const bool shrunk = request.pdf && !page_room(request).holds(original);
  const extent size = shrunk ? fitted(original, page_room(request)) : original;
  const std::string advice = advice_for_detail(request, original, size);
  const std::string remedy = advice.empty() ? "crop it" : advice + ", or crop it";

  sources made;
  made.secret = art.ink(size);
  made.description = dithered ? "dithered" : "thresholded";
  if (shrunk) made.description += ", shrunk from " + original.text();

  const double rarer = rarer_share(made.secret);
  const bitmap whole = shrunk ? art.ink(original) : bitmap{};
  const bool loses_marks = shrunk && loses_a_mark(whole, made.secret, art.marks());
  if (shrunk && rarer == 0 && rarer_share(whole) > 0) {
    refuse("shrinking {} to {} pixels for the page leaves it blank: {}", in_quotes(request.source),
           size.text(), remedy);
  }
  if (loses_marks && art.share_of_marks() > most_marks_in_a_photograph) {
    refuse(
        "shrinking {} to {} pixels for the page loses its small letters or thin lines: {} "
        "(if only its large shapes matter, add --halftone {})",
        in_quotes(request.source), size.text(), remedy, dithered ? "dither" : "threshold");
  }
  if (rarer < nearly_blank) {
    made.warnings.push_back(fmt::format("the secret is nearly blank: {:.1f}% of it is {}",
                                        100 * (1 - rarer),
                                        ink_share(made.secret) < 0.5 ? "white" : "black"));
  } else if (loses_marks || (shrunk && !dithered && damage(whole, made.secret) > most_damage)) {
    made.warnings.push_back("shrinking the secret lost its thin lines or fine detail: " + remedy);
  }
  if (request.halftoning == halftone::threshold && !art.is_line_art()) {
    made.warnings.emplace_back(
        "--halftone threshold erases this picture's faint tones: leave it out to keep them");
  }
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  const bool loses_a_photograph =
      dithered && !advice.empty() && shorter * longer < fewest_pixels_of_a_photograph;
  if (shrunk &&
      (longer < fewest_pixels_across || shorter < fewest_pixels_across / 4 || loses_a_photograph)) {
    made.warnings.push_back(fmt::format(
        "at {} pixels the secret is too small to keep its detail: {}", size.text(), remedy));
  }
  return made;
}

bool is_legible(int type, const shares::scheme& method) {
  return type >= smallest_clear_type &&
         type * method.side() * method.contrast().value() >= least_legibility;
}

// The largest of the smaller cells, in tenths of a millimetre, whose type is good enough.
template <class Condition>
std::optional<double> cell_for_text(const split_request& request, const std::string& text,
                                    double least_mm, const Condition& is_good) {
  const int dpi = request.scale.dots_per_inch();
  for (int tenths = std::min(10, static_cast<int>(10 * request.scale.cell_mm())); tenths > 0;
       --tenths) {
    const double mm = tenths / 10.0;
    if (mm < least_mm || mm * dpi < 25.4 / 2) break;
    const extent room = room_for_pixels({mm, dpi}, request.method.side());
    if (is_good(draw_text(text, room).type)) return mm;
  }
  return {};
}

// For a text that overflows its page, or that the eye could not read there.
std::string advice_for_text(const split_request& request, const std::string& text, bool overflows) {
  if (!request.pdf) return overflows ? ": split it in parts" : "";
  const auto is_clear = [&](int type) { return is_legible(type, request.method); };
  if (const auto mm = cell_for_text(request, text, least_cell_mm, is_clear)) {
    return fmt::format("; with --cell-mm {} it fits in clear type", *mm);
  }
  if (!overflows) return "";
  if (const auto mm = cell_for_text(request, text, finest_cell_for_scans_mm,
                                    [](int type) { return type > 0; })) {
    return fmt::format("; with --cell-mm {} it fits, for `stack --clean` to read", *mm);
  }
  return ": split it in parts";
}

sources read_secret_text(const split_request& request) {
  const extent size = request.pdf ? page_room(request) : text_size_without_page;
  const std::string text = read_text(request.source);
  const drawn_text drawn = draw_text(text, size);
  if (drawn.type == 0) {
    refuse("the text is too long: it overflows {} pixels even in the smallest type{}", size.text(),
           advice_for_text(request, text, true));
  }
  sources made{drawn.ink, {}, fmt::format("text in type of {} pixels", drawn.type), {}};
  if (!is_legible(drawn.type, request.method)) {
    made.warnings.push_back(
        "the type is too small to read from a stack in this scheme: only `stack --clean` will show "
        "it" +
        advice_for_text(request, text, false));
  } else if (drawn.type < 20 && text.find('0') != text.npos && text.find('O') != text.npos) {
    made.warnings.emplace_back("in type this small, 0 and O look alike on film");
  }
  return made;
}

// Scaled to fit, and centred on white.
bitmap read_cover(const std::string& path, extent size, halftone choice) {
  const artwork art{read_picture(path, [&](extent found) { admit_picture(path, found); }), choice};
  const bitmap ink = art.ink(fitted(art.size(), size));
  bitmap cover{size.width, size.height};
  const std::size_t left = (size.width - ink.width()) / 2;
  const std::size_t top = (size.height - ink.height()) / 2;
  for (std::size_t y = 0; y < ink.height(); ++y) {
    std::copy_n(&ink(0, y), ink.width(), &cover(left, top + y));
  }
  return cover;
}

}  // namespace

sources read_sources(const split_request& request) {
  sources made = request.is_text ? read_secret_text(request) : read_secret_picture(request);
  for (const std::string& path : request.covers) {
    made.covers.push_back(read_cover(path, extent_of(made.secret), request.halftoning));
    if (rarer_share(made.covers.back()) < nearly_blank) {
      made.warnings.push_back(fmt::format("the cover {} is nearly blank", in_quotes(path)));
    }
  }
  return made;
}

}  // namespace gridrand::cli
