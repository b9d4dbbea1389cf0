// The one list of distributions. It feeds the CPU and CUDA fills, the command line and the
// conformance tests. A law's first entry is its default type on the command line.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/distributions/bernoulli.hpp>
#include <gridrand/distributions/beta.hpp>
#include <gridrand/distributions/binomial.hpp>
#include <gridrand/distributions/bits.hpp>
#include <gridrand/distributions/categorical.hpp>
#include <gridrand/distributions/cauchy.hpp>
#include <gridrand/distributions/chi_squared.hpp>
#include <gridrand/distributions/exponential.hpp>
#include <gridrand/distributions/fisher_f.hpp>
#include <gridrand/distributions/gamma.hpp>
#include <gridrand/distributions/geometric.hpp>
#include <gridrand/distributions/gumbel.hpp>
#include <gridrand/distributions/hypergeometric.hpp>
#include <gridrand/distributions/integers.hpp>
#include <gridrand/distributions/laplace.hpp>
#include <gridrand/distributions/log_series.hpp>
#include <gridrand/distributions/logistic.hpp>
#include <gridrand/distributions/lognormal.hpp>
#include <gridrand/distributions/negative_binomial.hpp>
#include <gridrand/distributions/noncentral_chi_squared.hpp>
#include <gridrand/distributions/noncentral_f.hpp>
#include <gridrand/distributions/normal.hpp>
#include <gridrand/distributions/pareto.hpp>
#include <gridrand/distributions/piecewise.hpp>
#include <gridrand/distributions/poisson.hpp>
#include <gridrand/distributions/power.hpp>
#include <gridrand/distributions/rayleigh.hpp>
#include <gridrand/distributions/student_t.hpp>
#include <gridrand/distributions/triangular.hpp>
#include <gridrand/distributions/truncated_normal.hpp>
#include <gridrand/distributions/uniform.hpp>
#include <gridrand/distributions/von_mises.hpp>
#include <gridrand/distributions/wald.hpp>
#include <gridrand/distributions/weibull.hpp>
#include <gridrand/distributions/zipf.hpp>

namespace gridrand::detail {

template <template <class> class Law>
using in_reals = type_list<Law<double>, Law<float>>;
template <template <class> class Law>
using in_reals_and_halves = type_list<Law<double>, Law<float>, Law<f16>, Law<bf16>>;
template <template <class> class Law>
using in_integers = type_list<Law<i64>, Law<i32>, Law<u64>, Law<u32>, Law<u8>>;

using all_distributions = joined<               //
    type_list<bits<u32>, bits<u64>, bits<u8>>,  //
    in_reals_and_halves<uniform>,               //
    in_reals_and_halves<normal>,                //
    in_reals_and_halves<truncated_normal>,      //
    in_reals<lognormal>,                        //
    in_reals<exponential>,                      //
    in_reals<gamma>,                            //
    in_reals<beta>,                             //
    in_reals<chi_squared>,                      //
    in_reals<student_t>,                        //
    in_reals<fisher_f>,                         //
    in_reals<weibull>,                          //
    in_reals<gumbel>,                           //
    in_reals<laplace>,                          //
    in_reals<cauchy>,                           //
    in_reals<logistic>,                         //
    in_reals<triangular>,                       //
    in_reals<rayleigh>,                         //
    in_reals<pareto>,                           //
    in_reals<power>,                            //
    in_reals<wald>,                             //
    in_reals<von_mises>,                        //
    in_reals<noncentral_chi_squared>,           //
    in_reals<noncentral_f>,                     //
    in_reals<piecewise_constant>,               //
    in_reals<piecewise_linear>,                 //
    in_integers<integers>,                      //
    in_integers<bernoulli>,                     //
    in_integers<geometric>,                     //
    in_integers<poisson>,                       //
    in_integers<binomial>,                      //
    in_integers<negative_binomial>,             //
    in_integers<hypergeometric>,                //
    in_integers<zipf>,                          //
    in_integers<log_series>,                    //
    in_integers<categorical>                    //
    >;

}  // namespace gridrand::detail
