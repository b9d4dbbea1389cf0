# The text of the Fortran module's generic names, bindings and procedures. generate.cmake calls these.
set(fortran_double "real(c_double)")
set(fortran_float "real(c_float)")
set(fortran_i64 "integer(c_int64_t)")
set(fortran_i32 "integer(c_int32_t)")
set(fortran_u64 "integer(c_int64_t)")
set(fortran_u32 "integer(c_int32_t)")
set(fortran_u8 "integer(c_int8_t)")

function(fortran_generic name)
  list(JOIN ARGN "\n    module procedure " procedures)
  append(fortran_generics "
  public :: gridrand_${name}
  interface gridrand_${name}
    module procedure ${procedures}
  end interface\n")
endfunction()

function(fortran_engine engine)
  set(is_seeded FALSE)
  set(keys u8)
  set(key key)
  set(declared "${fortran_u8}, intent(in) :: key(*)")
  if(${engine}_key STREQUAL seed)
    set(is_seeded TRUE)
    set(keys i64 i32)
    set(key seed)
    set(declared "${fortran_i64}, value :: seed")
  endif()
  append(fortran_bindings "
    type(gridrand_generator) function c_${engine}(${key}, sequence) bind(C, name='gridrand_${engine}')
      import
      ${declared}
      integer(c_int64_t), value :: sequence
    end function\n")
  foreach(key_type IN LISTS keys)
    foreach(sequence_type i64 i32)
      set(name ${engine}_${key_type}_${sequence_type})
      list(APPEND names ${name})
      if(is_seeded)
        set(extent "")
        set(passed "int(seed, c_int64_t)")
      else()
        set(extent "(:)")
        set(passed "whole_key(key)")
      endif()
      append(fortran_procedures "
  type(gridrand_generator) function ${name}(${key}, sequence) result(rng)
    ${fortran_${key_type}}, intent(in) :: ${key}${extent}
    ${fortran_${sequence_type}}, intent(in) :: sequence
    rng = c_${engine}(${passed}, int(sequence, c_int64_t))
  end function\n")
    endforeach()
  endforeach()
  fortran_generic(${engine} ${names})
endfunction()

function(fortran_derive_seed)
  foreach(seed i64 i32)
    foreach(label i64 i32)
      list(APPEND specifics derive_${seed}_${label})
      append(fortran_procedures "
  pure integer(c_int64_t) function derive_${seed}_${label}(seed, label) result(derived)
    ${fortran_${seed}}, intent(in) :: seed
    ${fortran_${label}}, intent(in) :: label
    derived = c_derive_seed(int(seed, c_int64_t), int(label, c_int64_t))
  end function\n")
    endforeach()
  endforeach()
  fortran_generic(derive_seed ${specifics})
endfunction()

# Sets, for the parameters of a distribution: their `names`; their declarations in a binding,
# `bound`, and in a procedure, `declared`; what the procedure has `passed`; and `checks` of arrays.
macro(fortran_parameters law type)
  foreach(text names bound declared passed checks)
    set(${text} "")
  endforeach()
  set(has_table FALSE)
  foreach(name IN LISTS ${law}_parameters)
    set(kind ${${law}_${name}_kind})
    set(in_c "${fortran_${type}}, value :: ${name}")
    set(own "${fortran_${type}}, intent(in) :: ${name}")
    set(argument ${name})
    if(kind STREQUAL double)
      set(in_c "real(c_double), value :: ${name}")
      set(own "real(c_double), intent(in) :: ${name}")
    elseif(kind STREQUAL interval)
      set(in_c "integer(c_int), value :: ${name}")
      set(own "integer(c_int), intent(in), optional :: ${name}")
      set(argument "interval_or_default(${name})")
    elseif(kind MATCHES "table_view|covariance")
      set(has_table TRUE)
      set(in_c "type(c_ptr), value :: ${name}")
      set(own "type(gridrand_table), intent(in) :: ${name}")
      set(argument ${name}%handle)
    elseif(kind MATCHES "array_of_(.*)")
      string(REPLACE T ${type} element ${CMAKE_MATCH_1})
      set(in_c "${fortran_${element}}, intent(in) :: ${name}(*)")
      set(own "${fortran_${element}}, intent(in) :: ${name}(:)")
      string(APPEND checks "    if (misfits('${name}', size(${name}), x, stat, errmsg)) return\n")
    elseif(fortran_${type} MATCHES "^integer")
      set(in_c "integer(c_int64_t), value :: ${name}")
      set(argument "int(${name}, c_int64_t)")
    endif()
    string(APPEND names ", ${name}")
    string(APPEND bound "      ${in_c}\n")
    string(APPEND declared "    ${own}\n")
    string(APPEND passed ", &\n      ${argument}")
  endforeach()
endmacro()

# `first` and `last` are arguments before the generator and after the parameters.
function(fortran_binding result name c_name first last declarations)
  append(fortran_bindings "
    ${result} function ${name}( &
        ${first}rng${names}${last}) &
        bind(C, name='gridrand_${c_name}')
      import
      type(gridrand_generator), intent(inout) :: rng
${bound}${declarations}    end function\n")
endfunction()

function(fortran_draw name output call)
  append(fortran_procedures "
  subroutine draw_${name}(rng, x${names}, stat, errmsg)
    type(gridrand_generator), intent(inout) :: rng
    ${value}, intent(inout) :: ${output}
${declared}    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
${checks}    call report(${call}, stat, errmsg)
  end subroutine\n")
endfunction()

function(fortran_fill name extent)
  append(fortran_procedures "
  subroutine fill_${name}(rng, x${names}, place, stat, errmsg)
    type(gridrand_generator), intent(inout) :: rng
    ${value}, intent(inout), target :: x(..)
${declared}    type(gridrand_place), intent(in), optional :: place
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ${value}, allocatable, target :: packed(:)
    type(c_ptr) :: out
    integer(c_int) :: status
${checks}    if (.not. finds_room(x, packed, out, place, stat, errmsg)) return
    status = c_fill_${name}(place_or_cpu(place), rng${passed}, &
      ${extent})
    if (allocated(packed) .and. status == gridrand_ok) call scatter(packed, x)
    call report(status, stat, errmsg)
  end subroutine\n")
endfunction()

# Given CONTIGUOUS, gfortran would copy every pointer's array, even one that only a GPU can read. So
# the module itself finds the arrays that have gaps, and fills those by way of a packed one.
function(fortran_sections type)
  set(ranks "")
  foreach(rank RANGE 1 15)
    string(APPEND ranks "    rank (${rank})\n      x = reshape(packed, shape(x, c_size_t))\n")
  endforeach()
  append(fortran_procedures "
  logical function finds_room_${type}(x, packed, out, place, stat, errmsg) result(found)
    ${fortran_${type}}, intent(in), target :: x(..)
    ${fortran_${type}}, allocatable, intent(inout), target :: packed(:)
    type(c_ptr), intent(out) :: out
    type(gridrand_place), intent(in), optional :: place
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    found = .true.
    out = c_null_ptr
    if (size(x, kind=c_size_t) == 0) return
    found = .false.
    if (size(x, kind=c_size_t) < 0) then
      call fail(gridrand_bad_argument, size_is_unknown, stat, errmsg)
      return
    end if
    if (is_contiguous(x)) then
      found = .true.
      out = c_loc(x)
      return
    end if
    if (is_on_cuda(place)) then
      call fail(gridrand_bad_argument, 'gridrand: an array on a GPU must be contiguous', stat, errmsg)
      return
    end if
    allocate (packed(size(x, kind=c_size_t)), stat=status)
    found = status == 0
    if (found) out = c_loc(packed)
    if (.not. found) call fail(gridrand_system_error, 'gridrand: there is not enough memory', stat, errmsg)
  end function

  subroutine scatter_${type}(packed, x)
    ${fortran_${type}}, intent(in) :: packed(:)
    ${fortran_${type}}, intent(inout) :: x(..)
    select rank (x)
${ranks}    end select
  end subroutine\n")
  foreach(name finds_room scatter)
    append(fortran_generics "\n  interface ${name}\n    module procedure ${name}_${type}\n  end interface\n")
  endforeach()
endfunction()

function(fortran_distribution law shape)
  # Fortran has no unsigned kinds, which matters only if there are no signed ones: for raw bits.
  set(types ${${law}_types})
  list(FILTER types INCLUDE REGEX "^(double|float|i64|i32)$")
  if(NOT types)
    set(types ${${law}_types})
  endif()
  foreach(type IN LISTS types)
    fortran_parameters(${law} ${type})
    set(name ${law}_${short_${type}})
    set(value ${fortran_${type}})
    string(CONCAT bulk "      type(gridrand_place), value :: place\n      type(c_ptr), value :: x\n"
                       "      integer(c_size_t), value :: count\n")
    if(shape STREQUAL values)
      fortran_binding("integer(c_int)" c_draw_${name} try_${name} "" ", x"
                      "      ${value}, intent(inout) :: x\n")
      fortran_draw(${name} x "c_draw_${name}(rng${passed}, x)")
      if(NOT has_table)
        fortran_binding(${value} gridrand_${name} ${name} "" "" "")
        append(fortran_generics "\n  public :: gridrand_${name}")
      endif()
      set(last ", x, count")
      set(extent "out, size(x, kind=c_size_t)")
    else()
      set(columns "      integer(c_int), value :: columns\n")
      fortran_binding("integer(c_int)" c_draw_${name} ${name} "" ", columns, x"
                      "${columns}      ${value}, intent(inout) :: x(*)\n")
      fortran_draw(${name} "x(:)" "c_draw_${name}(rng${passed}, columns_of(x), x)")
      string(APPEND bulk "${columns}")
      set(last ", columns, x, count")
      set(extent "columns_of(x), out, rows_of(x)")
    endif()
    fortran_binding("integer(c_int)" c_fill_${name} fill_${name} "place, " "${last}" "${bulk}")
    fortran_fill(${name} "${extent}")
    list(APPEND draws draw_${name})
    list(APPEND fills fill_${name})
  endforeach()
  fortran_generic(${law} ${draws})
  fortran_generic(fill_${law} ${fills})
endfunction()
