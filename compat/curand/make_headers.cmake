# Writes the replacement's headers to the folder `headers`, and lists what it read in `sources`. The
# build includes this; alone it runs as `cmake -Dheaders=FOLDER -P make_headers.cmake`.
#
# They are a copy of include/, and functions.h, which joins device/ and the core's headers that it
# needs. Programs define macros such as `B` or `radius` before they include curand_kernel.h, and
# NVRTC cannot set a macro aside. So there, each name that is ours alone gets the prefix gr_.
cmake_minimum_required(VERSION 3.22)

set(language
  alignas alignof asm auto bool break case char class const const_cast constexpr continue decltype
  default defined delete do double else enum explicit extern false float for friend if inline int
  long namespace noexcept nullptr operator private protected public reinterpret_cast return short
  signed sizeof static static_assert static_cast struct switch template this thread_local true
  typename unsigned using void volatile while)
set(attributes always_inline maybe_unused nodiscard noinline visibility)
set(platform
  uint2 uint4 float2 float4 double2 double4 x y z w memcpy cos cosf erfcinv erfcinvf exp expf log
  logf sin sincospi sinf sqrt sqrtf fabs fmax fmin threadIdx blockDim)
# Programs read and write these fields of the states.
set(fields
  c ctr d direction_vectors i key output s1 s2 STATE v s k offset pIdx mask pos_tbl param_tbl
  temper_tbl single_temper_tbl sh1_tbl sh2_tbl)
string(JOIN | kept_names ${language} ${attributes} ${platform} ${fields})
string(JOIN | kept_starts _ boxmuller_ curand mtgp32_kernel_params skipahead EXTRA_FLAG_ QUALIFIERS
                          GRIDRAND_FN GRIDRAND_VERSION)

# Appends a file to `joined`, with our own includes in their places, unless it is in `sources`.
function(append_source path)
  cmake_path(NORMAL_PATH path)
  if(path IN_LIST sources OR NOT path MATCHES "\\.hpp$")
    return()
  endif()
  list(APPEND sources "${path}")
  cmake_path(GET path PARENT_PATH folder)
  file(READ "${path}" rest)
  string(PREPEND rest "\n")
  while(rest MATCHES "\n#include (<gridrand/|\")([^>\"]*)[^\n]*")
    set(line "${CMAKE_MATCH_0}")
    set(included "${CMAKE_CURRENT_LIST_DIR}/../../include/gridrand/${CMAKE_MATCH_2}")
    if(CMAKE_MATCH_1 STREQUAL "\"")
      set(included "${folder}/${CMAKE_MATCH_2}")
    endif()
    string(FIND "${rest}" "${line}" start)
    string(LENGTH "${line}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    string(APPEND joined "${before}")
    append_source("${included}")
  endwhile()
  set(joined "${joined}${rest}" PARENT_SCOPE)
  set(sources "${sources}" PARENT_SCOPE)
endfunction()

# Drops the comments of `joined`, and prefixes its names. Each token is first put between two marks,
# so that the later steps cannot take a part of a string, a number or a directive for a name.
function(prefix_names)
  string(ASCII 1 open)
  string(ASCII 2 close)
  string(JOIN | token
    "\"(\\\\.|[^\"\\\n])*\"" "'.'" " *//[^\n]*" "/\\*([^*]|\\*+[^*/])*\\*+/"
    "\n#(include|pragma|error)[^\n]*" "\n#[a-z]+" "[0-9][A-Za-z0-9_.']*" "[A-Za-z_][A-Za-z0-9_]*")
  string(REPLACE "#pragma once" "" text "${joined}")
  string(REGEX REPLACE "${token}" "${open}\\0${close}" text "${text}")
  string(REGEX REPLACE "${open} */[^${close}]*" "" text "${text}")
  string(REGEX REPLACE "${open}((${kept_names})${close}|${kept_starts})" "\\1" text "${text}")
  string(REGEX REPLACE "${open}([A-Za-z])" "gr_\\1" text "${text}")
  string(REPLACE "${open}" "" text "${text}")
  string(REPLACE "${close}" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]*\n" "\n" text "${text}")
  set(joined "${text}" PARENT_SCOPE)
endfunction()

set(sources "")
set(joined "")
foreach(part draws mtgp32_draws philox_draws starts undocumented)
  append_source("${CMAKE_CURRENT_LIST_DIR}/device/${part}.hpp")
endforeach()
prefix_names()

# Neither command touches a file that is up to date.
file(CONFIGURE OUTPUT "${headers}/gridrand_curand/functions.h" @ONLY CONTENT
     "// Made by gridrand's build from compat/curand/device, which has the comments.\n#pragma once@joined@")
file(GLOB_RECURSE copied RELATIVE "${CMAKE_CURRENT_LIST_DIR}/include" "${CMAKE_CURRENT_LIST_DIR}/include/*")
foreach(name IN LISTS copied)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/include/${name}" "${headers}/${name}" COPYONLY)
endforeach()
