// The one list of engines. It feeds the fills, the command line, Python, the batteries and the
// tests. contract.hpp says what an engine is.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/engines/chacha20.hpp>
#include <gridrand/engines/philox.hpp>
#include <gridrand/engines/philox_sfc32.hpp>
#include <gridrand/engines/xorwow.hpp>

namespace gridrand::detail {

using all_engines = type_list<  //
    philox,                     //
    chacha20,                   //
    xorwow,                     //
    philox_sfc32                //
    >;

template <class Engine>
inline constexpr bool is_listed = all_engines::find<Engine>() >= 0;

}  // namespace gridrand::detail
