#pragma once

#include <stdexcept>

namespace gridrand::cli {

/// The call is wrong: exit status 2. Any other exception is a failure: exit status 1.
class usage_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whoever read the output has all they want: exit status 0, and no message.
class reader_left : public std::exception {};

}  // namespace gridrand::cli
