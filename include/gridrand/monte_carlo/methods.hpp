// How a run gets its numbers. One function serves every method if it is a template over its source.
#pragma once

#include <gridrand/engines/all.hpp>

namespace gridrand::monte_carlo {

/// Independent samples. Batch b draws from sequence b, and the source is a gr::generator<Engine>.
template <class Engine = philox>
struct plain {
  typename Engine::key_type key;
};
plain(seed)->plain<philox>;
plain(secret_key)->plain<chacha20>;

/// A sample is the mean of two calls, the second on the complements of the first one's words. That
/// turns a uniform u into 1 - u, and a normal z into -z.
template <class Engine = philox>
struct antithetic {
  typename Engine::key_type key;
};
antithetic(seed)->antithetic<philox>;
antithetic(secret_key)->antithetic<chacha20>;

/// Randomised quasi-Monte Carlo. A sample is a Sobol point, and a draw is its next dimension.
/// Replicate r is gr::sobol{table, key, gr::sequence{r}}, and the spread of the replicates' means
/// gives the error. The samples must be `replicates` times a power of two.
struct quasi {
  seed key;
  /// Up to 21,201. The draws of a sample that come after so many are pseudo-random.
  u64 dimensions = 0;
  u64 replicates = 32;  // 2 to 256
};

/// Importance sampling on Sobol points, for a function whose first output has peaks. Up to 3/8 of
/// the samples find where it matters, or 3/4 if it is nearly always 0. The rest measure it there.
struct adaptive {
  seed key;
  /// Up to 256. The draws of a sample that come after so many are not adapted.
  u64 dimensions = 0;
};

}  // namespace gridrand::monte_carlo
