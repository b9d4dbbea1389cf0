#include <stdexcept>

#include "support/common.hpp"

namespace test {
namespace {

// Version 1. Every later release must read these texts as they stand.
const std::string philox_text =
    "gridrand:1:philox:00000000000004d2:0000000000000001:0000000000000002";
const std::string xorwow_text =
    "gridrand:1:xorwow:00000000000004d2:0000000000000001:0000000000000002";
const std::string sfc32_text =
    "gridrand:1:philox-sfc32:00000000000004d2:0000000000000001:0000000000000402";
const std::string chacha20_text =
    "gridrand:1:chacha20:000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f:"
    "000000004a000000:9000000000000010";

using philox_rng = gr::generator<>;
using xorwow_rng = gr::generator<gr::xorwow>;
using sfc32_rng = gr::generator<gr::philox_sfc32>;
using chacha20_rng = gr::generator<gr::chacha20>;

template <class Generator = philox_rng>
std::string complaint(const std::string& text) {
  return message_of<std::invalid_argument>([&] { gr::from_string<Generator>(text); });
}

TEST(text_form, version_1_is_frozen) {
  SCOPED_TRACE(frozen);
  EXPECT_EQ(gr::from_string<philox_rng>(philox_text)(), 3354607383U);
  EXPECT_EQ(gr::from_string<xorwow_rng>(xorwow_text)(), 2198015705U);
  EXPECT_EQ(gr::from_string<sfc32_rng>(sfc32_text)(), 2195646053U);
  EXPECT_EQ(gr::to_string(gr::from_string<sfc32_rng>(sfc32_text)), sfc32_text);
  EXPECT_EQ(gr::from_string<chacha20_rng>(chacha20_text)(), 0xE4E7F110U);
  EXPECT_EQ(gr::to_string(gr::from_string<philox_rng>(philox_text)), philox_text);
  EXPECT_EQ(gr::to_string(gr::from_string<xorwow_rng>(xorwow_text)), xorwow_text);
  EXPECT_EQ(gr::to_secret_string(gr::from_string<chacha20_rng>(chacha20_text)), chacha20_text);
}

TEST(text_form, restores_any_address) {
  chance random;
  for (int i = 0; i < 1000; ++i) {
    const address at = random.address_with_room(0);
    const auto plain = generator_at(at);
    const auto secret = generator_at<gr::chacha20>(at);
    ASSERT_EQ(gr::from_string<philox_rng>(gr::to_string(plain)), plain);
    ASSERT_EQ(gr::from_string<chacha20_rng>(gr::to_secret_string(secret)), secret);
  }
}

TEST(text_form, reads_a_file_as_editors_save_it) {
  for (const std::string& text : {philox_text + "\r\n", "\xEF\xBB\xBF" + philox_text + '\n',
                                  "\n \t" + philox_text + " \n\n"}) {
    EXPECT_EQ(gr::from_string<philox_rng>(text), generator_at({1234, 1, 2}));
  }
}

TEST(text_form, refuses_every_text_that_was_cut_short) {
  for (std::size_t length = 0; length < philox_text.size(); ++length) {
    EXPECT_TRUE(mentions(complaint(philox_text.substr(0, length)), "cannot restore")) << length;
  }
}

TEST(text_form, names_what_is_wrong) {
  const auto with = [](std::size_t index, char letter) {
    std::string text = philox_text;
    text[index] = letter;
    return text;
  };
  EXPECT_TRUE(mentions(complaint("1234"), "does not start with"));
  EXPECT_TRUE(mentions(complaint(with(9, '3')), "version"));
  EXPECT_TRUE(mentions(complaint(with(9, '2')), "count of children"));
  EXPECT_EQ(gr::to_string(gr::from_string<gr::generator<>>(with(9, '2') + ":0000000000000011")),
            philox_text);
  EXPECT_TRUE(mentions(complaint(xorwow_text), "engine is not philox"));
  EXPECT_TRUE(mentions(complaint(sfc32_text), "engine is not philox"));
  EXPECT_TRUE(mentions(complaint(with(18, '-')), "seed is not hexadecimal"));
  EXPECT_TRUE(mentions(complaint(with(36, 'x')), "sequence is not hexadecimal"));
  EXPECT_TRUE(mentions(complaint(philox_text + '0'), "position must have 16 digits"));
  EXPECT_TRUE(mentions(complaint(philox_text + ':'), "goes on"));
}

TEST(text_form, no_message_quotes_a_key) {
  for (const std::string& message :
       {complaint(chacha20_text), complaint<chacha20_rng>(chacha20_text.substr(0, 70))}) {
    EXPECT_TRUE(mentions(message, "cannot restore"));
    EXPECT_FALSE(mentions(message, "0a0b"));
  }
}

}  // namespace
}  // namespace test
