// Seeds and keys from the operating system. Host only.
#pragma once

#include <sys/random.h>

#include <cerrno>
#include <cstddef>
#include <system_error>

#include <gridrand/core/address.hpp>
#include <gridrand/core/secret_key.hpp>

namespace gridrand {
namespace detail {

/// glibc and musl declare getentropy in different headers, and getrandom in the same one. For up to
/// 256 bytes it gives all or none.
inline void read_entropy(void* out, std::size_t size) {
  while (getrandom(out, size, 0) < 0) {
    if (errno != EINTR) {
      throw std::system_error{errno, std::generic_category(), "the system gave no random bytes"};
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
