/* The jobs of languages.cpp, from C. */
#include <gridrand.h>
#include <stdlib.h>

#define EACH(value)                                 \
  for (int i = 0; i < count; ++i) out[i] = (value); \
  break

static void fill(gridrand_generator* rng, double* out, int count, int length) {
  for (int i = 0; i < count; i += length) {
    if (gridrand_fill_normal_f64(gridrand_on_cpu(1), rng, 0, 1, out + i, length)) abort();
  }
}

static double first_normal(int sequence) {
  gridrand_generator own = gridrand_philox(1, sequence);
  return gridrand_normal_f64(&own, 0, 1);
}

void job_in_c(int job, gridrand_generator* rng, double* out, int count) {
  switch (job) {
    case 0:
      EACH(gridrand_uniform_f32(rng, 0, 1, GRIDRAND_CLOSED_OPEN));
    case 1:
      EACH(gridrand_uniform_f64(rng, 0, 1, GRIDRAND_CLOSED_OPEN));
    case 2:
      EACH(gridrand_normal_f64(rng, 0, 1));
    case 3:
      EACH(gridrand_integers_i32(rng, 1, 1000));
    case 4:
      EACH(gridrand_gamma_f64(rng, 2.5, 1));
    case 5:
      EACH(gridrand_poisson_i32(rng, 4));
    case 6:
      EACH(gridrand_integers_i32(rng, 0, i));
    case 7:
      EACH(gridrand_poisson_i32(rng, 100 + i));
    case 8:
      fill(rng, out, count, 4);
      break;
    case 9:
      fill(rng, out, count, 64);
      break;
    case 10:
      fill(rng, out, count, count);
      break;
    default:
      EACH(first_normal(i));
  }
}
