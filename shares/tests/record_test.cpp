#include "support.hpp"

namespace test {
namespace {

constexpr std::string_view version_1 =
    "gridrand-share:1:same-size:3:5:4:5d41f0c27be9a3080c1e44d7902fb3a5";

TEST(records, of_version_1_are_read_and_written) {
  SCOPED_TRACE(frozen);
  const gr::shares::record read = gr::shares::record_from_string(version_1);
  EXPECT_EQ(read.method, scheme::same_size(3, 5));
  EXPECT_EQ(read.number, 4);
  EXPECT_EQ(read.set, (gr::shares::set_id{0x5D41F0C27BE9A308, 0x0C1E44D7902FB3A5}));
  EXPECT_EQ(to_string(read), version_1);
}

TEST(records, of_every_scheme_come_back) {
  for (const scheme& method : every_scheme()) {
    const gr::shares::record share{method, method.shares(), gr::shares::set_id_from_os()};
    const gr::shares::record read = gr::shares::record_from_string(to_string(share));
    EXPECT_TRUE(read.method == method && read.number == share.number && read.set == share.set);
  }
}

TEST(records, that_are_cut_short_or_impossible_are_refused) {
  const auto message = [](std::string_view text) {
    return message_of<std::invalid_argument>([&] { gr::shares::record_from_string(text); });
  };
  for (std::size_t size = 0; size < version_1.size(); ++size) {
    EXPECT_EQ(message(version_1.substr(0, size)).rfind("cannot read the share's record: ", 0), 0U);
  }
  const std::string set = ':' + std::string(32, 'a');
  for (const auto& [fields, cause] : {std::pair{"2:blocks:2:2:1", "version"},
                                      {"1:colour:2:2:1", "kind"},
                                      {"1:blocks:1:2:1", "threshold"},
                                      {"1:blocks:3:2:1", "number of shares"},
                                      {"1:covers:2:3:1", "number of shares"},
                                      {"1:blocks:2:2:3", "share's number"},
                                      {"1:blocks:2:2:01", "share's number"}}) {
    EXPECT_NE(message(std::string{"gridrand-share:"} + fields + set).find(cause), std::string::npos)
        << fields;
  }
}

}  // namespace
}  // namespace test
