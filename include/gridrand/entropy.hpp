// Seeds and keys from the operating system. Host only.
#pragma once

#if !defined(_WIN32)
#include <sys/random.h>
#endif

#include <cerrno>
#include <cstddef>
#include <system_error>

#include <gridrand/core/address.hpp>
#include <gridrand/core/secret_key.hpp>

namespace gridrand {
namespace detail {

// try_entropy writes up to 256 bytes and returns 0, or returns an error's number. Draws need no
// library, so this is the one thing that differs by system and is not in src/system/.
#if defined(_WIN32)

// The C runtime's way to the system's secure source. <stdlib.h> declares it only if a macro is set.
extern "C" int gridrand_rand_s(unsigned*) __asm__("rand_s");

inline int try_entropy(void* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    unsigned word = 0;
    if (const int error = gridrand_rand_s(&word)) return error;
    static_cast<u8*>(out)[i] = static_cast<u8>(word);
  }
  return 0;
}

#elif defined(__APPLE__)

inline int try_entropy(void* out, std::size_t size) {
  return getentropy(out, size) == 0 ? 0 : errno;
}

#else

// glibc and musl declare getentropy in different headers, and getrandom in the same one.
inline int try_entropy(void* out, std::size_t size) {
  return getrandom(out, size, 0) >= 0 ? 0 : errno;
}

#endif

inline void read_entropy(void* out, std::size_t size) {
  while (const int error = try_entropy(out, size)) {
    if (error != EINTR) {
      throw std::system_error{error, std::generic_category(), "the system gave no random bytes"};
    }
  }
}

}  // namespace detail

/// A fresh seed. Record its `value` to repeat the run.
inline seed seed_from_os() {
  u64 value = 0;
  detail::read_entropy(&value, sizeof value);
  return seed{value};
}

inline secret_key secret_key_from_os() {
  unsigned char bytes[secret_key::size];
  detail::read_entropy(bytes, sizeof bytes);
  return secret_key::from_bytes(bytes);
}

}  // namespace gridrand
