! What is Fortran's own: ranks, sections, kinds, stat and errmsg. With an argument it must stop.
program semantics
  use, intrinsic :: iso_fortran_env
  use, intrinsic :: iso_c_binding
  use gridrand
  implicit none
  type(gridrand_generator) :: rng, unset, many(8)
  type(gridrand_table) :: table
  real(real64) :: line(60), cube(3, 4, 5), grid(6, 20), one, sums(8), rows(3, 4)
  real(real64), pointer :: strided(:), unreadable(:, :)
  type particle
    real(real64) :: mass = -1, speed = -1
  end type
  type(particle), target :: particles(60)
  integer(int64) :: number
  integer(int8) :: key(gridrand_key_size)
  integer :: stat, i, k, indices(50)
  character(200) :: message
  character(:), allocatable :: text

  rng = gridrand_philox(1, 2)
  if (command_argument_count() > 0) call gridrand_fill_normal(rng, line, 0d0, -1d0)
  do i = 1, 60
    line(i) = gridrand_normal_f64(rng, 0d0, 1d0)
  end do

  call check(c_sizeof(rng) == 512, 'the size in C')
  rng = gridrand_philox(1_int64, 2)
  call gridrand_fill_normal(rng, cube, 0d0, 1d0, gridrand_on_cpu(2))
  call check(all(reshape(cube, [60]) == line), 'rank 3')

  rng = gridrand_philox(1, 2_int64)
  grid = -7
  call gridrand_fill_normal(rng, grid(5:1:-2, :), 0d0, 1d0)
  call check(all(reshape(grid(5:1:-2, :), [60]) == line) .and. all(grid(2::2, :) == -7), 'section')

  call gridrand_seek(rng, 0)
  strided => particles%speed
  call pass_on(strided)
  call check(all(particles%speed == line) .and. all(particles%mass == -1), 'component')

  call gridrand_seek(rng, 0)
  call pass_any_rank(cube(3:1:-1, :, :))
  call check(all(reshape(cube(3:1:-1, :, :), [60]) == line), 'backwards, through an assumed rank')

  call gridrand_seek(rng, 2_int64)
  call gridrand_fill_normal(rng, line(1:0), 0d0, 1d0)
  call gridrand_fill_normal(rng, one, 0d0, 1d0)
  call check(one == line(2), 'empty, and rank 0')

  message = 'untouched'
  call gridrand_normal(rng, one, 0d0, 1d0, stat, message)
  call check(stat == 0 .and. message == 'untouched' .and. one == line(3), 'success')
  call gridrand_fill_normal(rng, grid(2::2, :), 0d0, -1d0, stat=stat, errmsg=message)
  call refused(gridrand_bad_argument, 'stddev must be')
  call check(all(grid(2::2, :) == -7), 'a refused section')
  ! The host cannot read a GPU's array, so one that is contiguous must reach C with no copy.
  call c_f_pointer(transfer(64_c_intptr_t, c_null_ptr), unreadable, [4, 9])
  call gridrand_fill_normal(rng, unreadable, 0d0, -1d0, gridrand_on_cuda(), stat, message)
  call refused(gridrand_bad_argument, 'stddev must be')
  call pass_to_a_gpu(unreadable(:, 2:))
  call refused(gridrand_bad_argument, 'stddev must be')
  call gridrand_fill_dirichlet(rng, unreadable, unreadable(:, 1), gridrand_on_cuda(), stat, message)
  call check(stat /= 0, 'an address that is no memory')
  call gridrand_fill_normal(rng, grid(2::2, :), 0d0, 1d0, gridrand_on_cuda(), stat, message)
  call refused(gridrand_bad_argument, 'must be contiguous')
  call pass_assumed_size(grid)
  call refused(gridrand_bad_argument, 'assumed size')
  call gridrand_fill_normal(rng, one, 0d0, 1d0, gridrand_on_cpu(-2_int64**32), stat, message)
  call refused(gridrand_bad_argument, 'threads must not be negative')
  call gridrand_binomial(rng, k, -1, 0.5d0, stat, message)
  call refused(gridrand_bad_argument, 'trials must be')
  call gridrand_fill_dirichlet(rng, rows, [1d0, 2d0], stat=stat, errmsg=message)
  call refused(gridrand_bad_argument, 'alpha has a length of 2, but the first dimension has 3')
  call gridrand_fill_on_sphere(rng, one, stat=stat, errmsg=message)
  call refused(gridrand_bad_argument, 'one column')
  call gridrand_table_of_covariance_f64(table, rows, stat, message)
  call refused(gridrand_bad_argument, 'matrix')
  call gridrand_table_of_weights(table, [1d0, 2d0])
  many(1) = rng
  call gridrand_fill_categorical(many(1), indices, table, gridrand_on_cpu(2_int64**31))
  call check(minval(indices) == 0 .and. maxval(indices) == 1, 'indices start at 0')
  call gridrand_free_table(table)
  call gridrand_categorical(rng, k, table, stat, message)
  call refused(gridrand_bad_argument, 'weights must be given')
  call gridrand_bits(unset, k, stat, message)
  call refused(gridrand_bad_generator, 'never set')
  call gridrand_get_position(rng, number)
  call check(number == 6, 'refused calls moved the generator')

  call gridrand_to_string(gridrand_xorwow(-1, huge(number)), text)
  call check(text == 'gridrand:1:xorwow:ffffffffffffffff:7fffffffffffffff:0000000000000000', text)
  message = text
  call gridrand_from_string(rng, message)
  call gridrand_get_seed(rng, number)
  call check(number == -1, 'seed')
  call gridrand_get_sequence(rng, number)
  call check(number == huge(number), 'sequence')

  call gridrand_seed_from_os(number)
  call check(gridrand_derive_seed(number, 1_int64) /= gridrand_derive_seed(number, 2_int64), 'derive')
  call check(gridrand_derive_seed(-3, 4) == gridrand_derive_seed(-3_int64, 4_int64), 'kinds')
  call gridrand_key_from_os(key)
  call gridrand_to_string(gridrand_chacha20(key, 0), text, stat, message)
  call refused(gridrand_bad_argument, 'secret key')
  call gridrand_to_secret_string(gridrand_chacha20(key, 0), text)
  call check(len(text) == 118, text)

  many = [(gridrand_philox_sfc32(5, i), i = 1, 8)]
  !$omp parallel do private(rng) num_threads(4)
  do i = 1, 8
    rng = gridrand_philox_sfc32(5, i)
    sums(i) = sum_of_gammas(rng, i)
  end do
  do i = 1, 8
    call check(sums(i) == sum_of_gammas(many(i), i), 'threads')
  end do
  deallocate (text)

contains

  real(real64) function sum_of_gammas(own, shape) result(total)
    type(gridrand_generator), intent(inout) :: own
    integer, intent(in) :: shape
    real(real64) :: x
    integer :: j
    total = 0
    do j = 1, 20000
      call gridrand_gamma(own, x, real(shape, real64), 1d0)
      total = total + x
    end do
  end function

  subroutine pass_on(values)
    real(real64), intent(inout) :: values(:)
    call gridrand_fill_normal(rng, values, 0d0, 1d0)
  end subroutine

  subroutine pass_any_rank(values)
    real(real64), intent(inout) :: values(..)
    call gridrand_fill_normal(rng, values, 0d0, 1d0)
  end subroutine

  subroutine pass_assumed_size(values)
    real(real64), intent(inout) :: values(6, *)
    call gridrand_fill_normal(rng, values, 0d0, 1d0, stat=stat, errmsg=message)
  end subroutine

  subroutine pass_to_a_gpu(values)
    real(real64), intent(inout) :: values(:, :)
    call gridrand_fill_normal(rng, values, 0d0, -1d0, gridrand_on_cuda(0_c_intptr_t), stat, message)
  end subroutine

  subroutine check(is_right, what)
    logical, intent(in) :: is_right
    character(*), intent(in) :: what
    if (.not. is_right) error stop what
  end subroutine

  subroutine refused(status, cause)
    integer, intent(in) :: status
    character(*), intent(in) :: cause
    call check(stat == status .and. index(message, cause) > 0, cause // ' / ' // message)
  end subroutine
end program
