#include <numeric>

#include "support.hpp"

namespace test {
namespace {

TEST(halftones, leave_black_and_white_as_it_is) {
  const bitmap ink = noise(50, 40, 1);
  bitmap tones = ink;
  for (std::size_t i = 0; i < 2000; ++i) tones(i % 50, i / 50) *= 255;
  EXPECT_EQ(gr::shares::threshold(tones), ink);
  EXPECT_EQ(gr::shares::dither(tones), ink);
  EXPECT_TRUE(gr::shares::is_line_art(tones));
}

TEST(halftones, by_dither_keep_each_tone) {
  for (int tone = 0; tone < 256; tone += 5) {
    const bitmap ink = gr::shares::dither(plain(200, 200, static_cast<u8>(tone)));
    EXPECT_NEAR(std::accumulate(ink.pixels().begin(), ink.pixels().end(), 0) / 40000.0,
                tone / 255.0, 0.005);
  }
}

TEST(halftones, take_a_faint_area_for_no_line_art) {
  for (const int ground : {0, 255}) {
    bitmap tones = plain(100, 100, static_cast<u8>(ground));
    const auto paint = [&](std::size_t top, std::size_t rows, int darkness) {
      std::fill_n(&tones(0, top), 100 * rows, static_cast<u8>(ground ^ darkness));
    };
    paint(10, 8, 255);
    paint(18, 2, 90);
    EXPECT_TRUE(gr::shares::is_line_art(tones));
    paint(50, 8, 90);
    EXPECT_FALSE(gr::shares::is_line_art(tones));
  }
}

TEST(halftones, take_a_thin_faint_stroke_for_no_line_art) {
  bitmap tones = plain(100, 100, 0);
  std::fill_n(&tones(0, 10), 1000, u8{255});
  tones(50, 80) = 100;
  EXPECT_TRUE(gr::shares::is_line_art(tones));
  std::fill_n(&tones(20, 50), 10, u8{100});
  EXPECT_FALSE(gr::shares::is_line_art(tones));
}

TEST(halftones, by_threshold_part_at_the_middle) {
  EXPECT_EQ(gr::shares::threshold(plain(2, 2, 127)), plain(2, 2, 0));
  EXPECT_EQ(gr::shares::threshold(plain(2, 2, 128)), plain(2, 2, 1));
  EXPECT_FALSE(gr::shares::is_line_art(plain(2, 2, 128)));
}

}  // namespace
}  // namespace test
