// The distributions whose scalar draws are worth compiling more than once: with FMA, and for the
// commonest sources.
#pragma once

#include <gridrand/distributions/all.hpp>

namespace gridrand::python {

template <class Law>
inline constexpr bool is_common =
    detail::joined<detail::in_reals<uniform>, detail::in_reals<normal>,
                   detail::in_reals<exponential>, detail::in_reals<gamma>,
                   detail::type_list<integers<i64>, poisson<i64>, binomial<i64>>>::find<Law>() >= 0;

}  // namespace gridrand::python
