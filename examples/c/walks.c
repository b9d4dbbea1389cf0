/* A generator for each walker, a fill, and a refused call. */
#include <gridrand.h>
#include <stdio.h>

int main(void) {
  for (int walker = 0; walker < 2; ++walker) {
    gridrand_generator own = gridrand_philox(1234, walker);
    double place = 0;
    for (int step = 0; step < 100; ++step) place += gridrand_normal_f64(&own, 0, 1);
    printf("walker %d ends at %.4f\n", walker, place);
  }

  gridrand_generator rng = gridrand_philox(1234, 2);
  int32_t dice[3];
  if (gridrand_fill_integers_i32(gridrand_on_cpu(0), &rng, 1, 6, dice, 3) != GRIDRAND_OK) return 1;
  printf("dice: %d %d %d\n", dice[0], dice[1], dice[2]);

  int32_t count = 0;
  if (gridrand_try_poisson_i32(&rng, -1, &count) != GRIDRAND_OK) puts(gridrand_message());
  return 0;
}
