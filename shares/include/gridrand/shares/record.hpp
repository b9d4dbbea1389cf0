// What a stored share says about itself, as one line that every later release reads:
//
//   gridrand-share:1:blocks:2:3:1:5d41f0c27be9a3086c1e44d7902fb3a5
//
// The fields are the format's version, the scheme's kind, threshold and number of shares, this
// share's number, and its set. Nothing in it comes from the secret or the key.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include <gridrand/shares/scheme.hpp>

namespace gridrand::shares {

/// Tells the shares of one split from those of another.
using set_id = std::array<u64, 2>;

set_id set_id_from_os();

struct record {
  scheme method;
  int number;  // from 1 to method.shares()
  set_id set;
};

std::string to_string(const record& share);

/// Throws std::invalid_argument if the text is damaged or is of a later version.
record record_from_string(std::string_view text);

}  // namespace gridrand::shares
