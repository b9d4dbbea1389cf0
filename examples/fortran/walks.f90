! A generator for each walker, a fill, and a refused call.
program walks
  use gridrand
  implicit none
  type(gridrand_generator) :: rng
  double precision :: steps(10, 10)
  integer :: walker, dice(3), count, stat
  character(80) :: message

  do walker = 0, 1
    rng = gridrand_philox(1234, walker)
    call gridrand_fill_normal(rng, steps, mean=0d0, stddev=1d0)
    print '(a, i0, a, f0.4)', 'walker ', walker, ' ends at ', sum(steps)
  end do

  rng = gridrand_philox(1234, 2)
  call gridrand_fill_integers(rng, dice, 1, 6)
  print '(a, 3(1x, i0))', 'dice:', dice

  call gridrand_poisson(rng, count, -1d0, stat=stat, errmsg=message)
  if (stat /= 0) print '(a)', trim(message)
end program
