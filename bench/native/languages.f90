! The jobs of languages.cpp, from Fortran. Single draws use the functions, or else the subroutines.
subroutine job_in_fortran(job, rng, out, count, by_subroutine) bind(C)
  use, intrinsic :: iso_c_binding
  use gridrand
  implicit none
  integer(c_int), value :: job, count, by_subroutine
  type(gridrand_generator), intent(inout) :: rng
  real(c_double), intent(inout) :: out(0:count - 1)
  type(gridrand_generator) :: own
  integer :: i, k
  real :: x

  select case (job + 100 * by_subroutine)
  case (0)
    do i = 0, count - 1; out(i) = gridrand_uniform_f32(rng, 0., 1., gridrand_closed_open); end do
  case (100)
    do i = 0, count - 1; call gridrand_uniform(rng, x, 0., 1.); out(i) = x; end do
  case (1)
    do i = 0, count - 1; out(i) = gridrand_uniform_f64(rng, 0d0, 1d0, gridrand_closed_open); end do
  case (101)
    do i = 0, count - 1; call gridrand_uniform(rng, out(i), 0d0, 1d0); end do
  case (2)
    do i = 0, count - 1; out(i) = gridrand_normal_f64(rng, 0d0, 1d0); end do
  case (102)
    do i = 0, count - 1; call gridrand_normal(rng, out(i), 0d0, 1d0); end do
  case (3)
    do i = 0, count - 1; out(i) = gridrand_integers_i32(rng, 1_c_int64_t, 1000_c_int64_t); end do
  case (103)
    do i = 0, count - 1; call gridrand_integers(rng, k, 1, 1000); out(i) = k; end do
  case (4)
    do i = 0, count - 1; out(i) = gridrand_gamma_f64(rng, 2.5d0, 1d0); end do
  case (104)
    do i = 0, count - 1; call gridrand_gamma(rng, out(i), 2.5d0, 1d0); end do
  case (5)
    do i = 0, count - 1; out(i) = gridrand_poisson_i32(rng, 4d0); end do
  case (105)
    do i = 0, count - 1; call gridrand_poisson(rng, k, 4d0); out(i) = k; end do
  case (6)
    do i = 0, count - 1; out(i) = gridrand_integers_i32(rng, 0_c_int64_t, int(i, c_int64_t)); end do
  case (106)
    do i = 0, count - 1; call gridrand_integers(rng, k, 0, i); out(i) = k; end do
  case (7)
    do i = 0, count - 1; out(i) = gridrand_poisson_i32(rng, 100d0 + i); end do
  case (107)
    do i = 0, count - 1; call gridrand_poisson(rng, k, 100d0 + i); out(i) = k; end do
  case (8, 108)
    call fill(4)
  case (9, 109)
    call fill(64)
  case (10, 110)
    call fill(count)
  case default
    do i = 0, count - 1
      own = gridrand_philox(1, i)
      call gridrand_normal(own, out(i), 0d0, 1d0)
    end do
  end select

contains

  subroutine fill(length)
    integer, intent(in) :: length
    integer :: first
    do first = 0, count - 1, length
      call gridrand_fill_normal(rng, out(first:first + length - 1), 0d0, 1d0, gridrand_on_cpu(1))
    end do
  end subroutine
end subroutine
