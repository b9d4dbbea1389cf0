// Numbers as people type them. Each function throws usage_error, naming the flag.
#pragma once

#include <gridrand/core/types.hpp>
#include <string>

namespace gridrand::cli {

/// Decimal (1000), scientific (2.5e9) or hexadecimal (0xff). It never goes by way of a double.
u64 parse_whole(const std::string& flag, const std::string& text);

/// The same, with an optional sign, from -below to above. A negative one is its two's complement.
u64 parse_integer(const std::string& flag, const std::string& text, u64 below, u64 above);

/// The nearest float or double.
template <class T>
T parse_real(const std::string& flag, const std::string& text);

}  // namespace gridrand::cli
