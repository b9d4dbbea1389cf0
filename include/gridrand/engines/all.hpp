#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/engines/chacha20.hpp>
#include <gridrand/engines/philox.hpp>
#include <gridrand/engines/xorwow.hpp>

namespace gridrand::detail {

using all_engines = type_list<philox, chacha20, xorwow>;

}  // namespace gridrand::detail
