#include "text.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <system_error>
#include <vector>

namespace gridrand::cli {
namespace {

constexpr std::size_t most_text_bytes = std::size_t{32} << 10;

// In pixels of the secret. Smaller type loses the gaps inside its letters.
constexpr int smallest_type = 10;
constexpr int smallest_bold_type = 12;
constexpr int largest_type = 96;
constexpr int margin = 1;

// Unicode's rules suit prose: they break a code after "/" or "!", but not between a hyphen and a
// digit. Marks of no width overrule them.
std::string with_breaks_at_hyphens(const std::string& text) {
  const auto is_visible = [&](std::size_t i) {
    return i < text.size() && g_ascii_isgraph(text[i]);
  };
  std::string marked;
  for (std::size_t i = 0; i < text.size(); ++i) {
    marked += text[i];
    if (!is_visible(i) || !is_visible(i + 1)) continue;
    if (text[i] == '-' && is_visible(i - 1) && text[i - 1] != '-') {
      marked += "\u200B";  // a space
    } else if (!g_ascii_isalnum(text[i]) || !g_ascii_isalnum(text[i + 1])) {
      marked += "\u2060";  // a joiner
    }
  }
  return marked;
}

// The pieces between the places where a line may break.
std::vector<std::string> words_of(const std::string& text) {
  std::vector<PangoLogAttr> places(g_utf8_strlen(text.c_str(), -1) + 1);
  pango_get_log_attrs(text.c_str(), static_cast<int>(text.size()), -1, pango_language_get_default(),
                      places.data(), static_cast<int>(places.size()));
  std::vector<std::string> words(1);
  const char* at = text.c_str();
  for (std::size_t i = 0; i + 1 < places.size(); ++i, at = g_utf8_next_char(at)) {
    if (places[i].is_line_break != 0) words.emplace_back();
    if (!g_ascii_isspace(*at)) words.back().append(at, g_utf8_next_char(at) - at);
  }
  return words;
}

// Lays a text out in a monospaced face, where 0 and O differ, with every pixel black or white.
class typesetter {
 public:
  typesetter(cairo_t* canvas, extent size)
      : layout_{pango_cairo_create_layout(canvas), g_object_unref},
        width_{static_cast<int>(size.width) - 2 * margin},
        height_{static_cast<int>(size.height) - 2 * margin} {
    const auto options = owned(cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_NONE);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_FULL);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout_.get()), options.get());
    // A hyphen at a break would read as part of a code.
    const auto attributes = owned(pango_attr_list_new(), pango_attr_list_unref);
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout_.get(), attributes.get());
    pango_layout_set_width(layout_.get(), std::max(width_, 1) * PANGO_SCALE);
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    set_type(smallest_type);
  }

  void set_text(const std::string& text) { pango_layout_set_text(layout_.get(), text.c_str(), -1); }

  [[nodiscard]] bool lacks_glyphs() const {
    return pango_layout_get_unknown_glyphs_count(layout_.get()) > 0;
  }

  /// Sets the text in the largest type that fits, and returns its size, or 0 if there is none. A
  /// word is broken only if even the smallest type is too large for it.
  int fit(const std::string& text) {
    set_type(smallest_type);
    set_text(text);
    if (!fits()) return 0;
    set_text(widest_whole_word(text));
    const int most = largest_type_while(largest_type, [&] { return is_one_line(); });
    set_text(text);
    return largest_type_while(most, [&] { return fits(); });
  }

  void draw_centred(cairo_t* canvas) const {
    const int left = margin + (width_ - box().width) / 2 - box().x;
    const int top = margin + (height_ - box().height) / 2 - box().y;
    cairo_move_to(canvas, left, top);
    pango_cairo_show_layout(canvas, layout_.get());
  }

 private:
  [[nodiscard]] bool fits() const { return box().width <= width_ && box().height <= height_; }
  [[nodiscard]] bool is_one_line() const { return pango_layout_get_line_count(layout_.get()) == 1; }

  template <class Condition>
  int largest_type_while(int most, const Condition& holds) {
    int type = smallest_type;
    for (; type < most; ++type) {
      set_type(type + 1);
      if (!holds()) break;
    }
    set_type(type);
    return type;
  }

  // Among the words that fit a line of the present type.
  std::string widest_whole_word(const std::string& text) {
    std::string widest;
    int most = 0;
    for (const std::string& word : words_of(text)) {
      set_text(word);
      int width = 0;
      pango_layout_get_size(layout_.get(), &width, nullptr);
      if (!is_one_line() || width <= most) continue;
      widest = word;
      most = width;
    }
    return widest;
  }

  void set_type(int pixels) {
    const std::string name = fmt::format("DejaVu Sans Mono,monospace {} {}px",
                                         pixels >= smallest_bold_type ? "Bold" : "", pixels);
    const auto font =
        owned(pango_font_description_from_string(name.c_str()), pango_font_description_free);
    pango_layout_set_font_description(layout_.get(), font.get());
  }

  [[nodiscard]] PangoRectangle box() const {
    PangoRectangle ink{};
    pango_layout_get_pixel_extents(layout_.get(), &ink, nullptr);
    return ink;
  }

  std::shared_ptr<PangoLayout> layout_;
  int width_;
  int height_;
};

[[noreturn]] void name_missing_glyph(typesetter& setter, const std::string& text) {
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    setter.set_text(std::string(at, g_utf8_next_char(at) - at));
    if (!setter.lacks_glyphs()) continue;
    throw std::runtime_error{
        fmt::format("no installed font has a glyph for U+{:04X}, on line {} of the text",
                    g_utf8_get_char(at), std::count(text.c_str(), at, '\n') + 1)};
  }
  throw std::runtime_error{"no installed font has the glyphs for this text"};
}

}  // namespace

std::string read_text(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (path != "-" && !file.is_open()) {
    // Not quoted: it may well be the secret itself.
    throw std::system_error{errno, std::generic_category(),
                            "--text takes - for standard input, or the name of a file"};
  }
  std::istream& source = path == "-" ? std::cin : file;
  std::string bytes(most_text_bytes + 1, '\0');
  source.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  // std::cin takes a failure for the end, as when a pipe that does not block is empty.
  if (source.bad() || std::ferror(stdin) != 0)
    throw std::system_error{errno, std::generic_category(), "cannot read the text"};
  bytes.resize(source.gcount());
  if (bytes.size() > most_text_bytes) {
    throw std::runtime_error{"the text is too long: the limit is 32 KiB"};
  }
  if (g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) == FALSE) {
    throw std::runtime_error{"the text is not UTF-8: save it in that encoding"};
  }
  if (bytes.rfind("\xEF\xBB\xBF", 0) == 0) bytes.erase(0, 3);
  const auto text = owned(g_utf8_normalize(bytes.c_str(), -1, G_NORMALIZE_NFC), g_free);
  const std::string kept = g_strchomp(text.get());
  // The first line keeps its indentation, as the others do.
  return kept.substr(kept.find_last_of("\r\n", kept.find_first_not_of(" \t\r\n")) + 1);
}

drawn_text draw_text(const std::string& text, extent size) {
  const auto surface =
      owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(size.width),
                                       static_cast<int>(size.height)),
            cairo_surface_destroy);
  const auto canvas = owned(cairo_create(surface.get()), cairo_destroy);
  typesetter setter{canvas.get(), size};
  setter.set_text(text);
  if (setter.lacks_glyphs()) name_missing_glyph(setter, text);
  const int type = setter.fit(with_breaks_at_hyphens(text));
  if (type == 0) return {};
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_paint(canvas.get());
  cairo_set_source_rgb(canvas.get(), 0, 0, 0);
  setter.draw_centred(canvas.get());
  if (cairo_status(canvas.get()) != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error{std::string{"cannot draw the text: "} +
                             cairo_status_to_string(cairo_status(canvas.get()))};
  }

  cairo_surface_flush(surface.get());
  const shares::const_view colours{
      cairo_image_surface_get_data(surface.get()), 4 * size.width, size.height,
      static_cast<std::size_t>(cairo_image_surface_get_stride(surface.get()))};
  bitmap ink{size.width, size.height};
  for (std::size_t y = 0; y < size.height; ++y) {
    for (std::size_t x = 0; x < size.width; ++x)
      ink(x, y) = colours.row(y)[4 * x + 1] < 128 ? 1 : 0;
  }
  if (ink == bitmap{size.width, size.height}) throw std::runtime_error{"the text is empty"};
  return {ink, type};
}

}  // namespace gridrand::cli
