// CDFs that Boost.Math lacks, or cannot compute at extreme parameters. Each is its law's
// definition, summed or integrated in long double, and shares no step with the sampler.
#pragma once

#include "laws.hpp"

namespace test {

reference wald_reference(double mean, double scale);
reference von_mises_reference(double mu, double kappa);
/// On the table of gr::known::table_of.
reference piecewise_reference(std::size_t weights, bool linear);
reference hypergeometric_reference(double good, double bad, double sample);
reference zipf_reference(double a);
reference log_series_reference(double p);

}  // namespace test
