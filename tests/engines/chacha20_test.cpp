#include "support/common.hpp"

#if defined(HAVE_OPENSSL)
#include <openssl/evp.h>

#include <memory>
#endif

namespace test {
namespace {

// Section 2.3.2: key bytes 0 to 31, block counter 1 and nonce 00000009 0000004a 00000000.
TEST(chacha20, gives_the_block_of_rfc_8439) {
  const auto block = gr::chacha20::block(generator_at<gr::chacha20>({0}).key(), 0x4A000000, u32{1},
                                         u32{0x09000000});
  const std::vector<u32> wanted{0xE4E7F110, 0x15593BD1, 0x1FDD0F50, 0xC47120A3,
                                0xC7F4D1C7, 0x0368C033, 0x9AAA2204, 0x4E6CD4C3,
                                0x466482D2, 0x09AA9F07, 0x05D7C214, 0xA2028BD9,
                                0xD19C12B5, 0xB94E16DE, 0xE883D0CB, 0x4E3C50A2};
  EXPECT_EQ(std::vector<u32>(block.items, block.items + 16), wanted);
  EXPECT_EQ(next_words(generator_at<gr::chacha20>({0, 0x4A000000, 0x9000000000000010}), 16),
            wanted);
}

TEST(chacha20, equals_openssl) {
#if defined(HAVE_OPENSSL)
  chance random;
  for (int i = 0; i < 1000; ++i) {
    const address at = random.address_with_room(256);
    const std::array<u64, 4> key{random.any(), random.any(), random.any(), random.any()};
    const std::array<u64, 2> counter_and_nonce{at.position / 16, at.sequence};
    const auto* key_bytes = reinterpret_cast<const u8*>(key.data());

    std::vector<u32> stream(at.position % 16 + 200);
    auto* bytes = reinterpret_cast<u8*>(stream.data());
    const std::shared_ptr<EVP_CIPHER_CTX> cipher{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
    int written = 0;
    ASSERT_EQ(EVP_EncryptInit_ex(cipher.get(), EVP_chacha20(), nullptr, key_bytes,
                                 reinterpret_cast<const u8*>(counter_and_nonce.data())),
              1);
    ASSERT_EQ(EVP_EncryptUpdate(cipher.get(), bytes, &written, bytes, stream.size() * 4), 1);

    const gr::generator<gr::chacha20> rng{gr::secret_key::from_bytes(key_bytes),
                                          gr::sequence{at.sequence}, gr::position{at.position}};
    ASSERT_EQ(next_words(rng, 200), std::vector<u32>(stream.end() - 200, stream.end())) << at;
  }
#else
  GTEST_SKIP() << "OpenSSL is not installed";
#endif
}

}  // namespace
}  // namespace test
