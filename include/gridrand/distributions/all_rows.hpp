// The one list of row laws, as all.hpp is of the others.
#pragma once

#include <gridrand/distributions/all.hpp>
#include <gridrand/distributions/dirichlet.hpp>
#include <gridrand/distributions/multinomial.hpp>
#include <gridrand/distributions/multivariate_hypergeometric.hpp>
#include <gridrand/distributions/multivariate_normal.hpp>
#include <gridrand/distributions/sphere.hpp>

namespace gridrand::detail {

using all_row_laws = joined<                  //
    in_reals<multivariate_normal>,            //
    in_reals<dirichlet>,                      //
    in_reals<on_sphere>,                      //
    in_integers<multinomial>,                 //
    in_integers<multivariate_hypergeometric>  //
    >;

}  // namespace gridrand::detail
