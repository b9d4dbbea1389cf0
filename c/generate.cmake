# Writes gridrand.h, gridrand.f90 and the C++ behind them into the folder `generated`.
# It can also run alone: cmake -Dgenerated=FOLDER -P c/generate.cmake
cmake_policy(VERSION 3.22)
set(templates ${CMAKE_CURRENT_LIST_DIR})

# Each section of the files gathers in a property, which any function can reach.
function(append section text)
  set_property(GLOBAL APPEND_STRING PROPERTY gridrand_${section} "${text}")
endfunction()

include(${templates}/lists.cmake)
include(${templates}/for_c.cmake)
include(${templates}/for_fortran.cmake)

read_engines()
foreach(engine IN LISTS engines)
  c_engine(${engine})
  fortran_engine(${engine})
  append(listed_engines ", gr::${engine}")
endforeach()

fortran_derive_seed()
foreach(type double float i64 i32 u8)
  fortran_sections(${type})
endforeach()

macro(describe_list file list shape)
  read_list(${file} ${list})
  foreach(law IN LISTS laws)
    read_distribution(${law} "${headers}")
    c_comment(${law} c_${shape})
    foreach(type IN LISTS ${law}_types)
      cmake_language(CALL c_${shape} ${law} ${type})
    endforeach()
    fortran_distribution(${law} ${shape})
  endforeach()
endmacro()
describe_list(all.hpp all_distributions values)
describe_list(all_rows.hpp all_row_laws rows)

function(assert_listed file section list)
  get_property(types GLOBAL PROPERTY gridrand_${section})
  string(SUBSTRING "${types}" 2 -1 types)
  append(${file} "static_assert(std::is_same_v<gr::detail::type_list<${types}>, gr::detail::${list}>,
              \"c/lists.cmake has misread ${list}\");\n")
endfunction()
assert_listed(engines_inc listed_engines all_engines)
assert_listed(distributions_inc listed_values all_distributions)
assert_listed(distributions_inc listed_rows all_row_laws)

foreach(section c_engines c_values c_rows engines_inc distributions_inc fortran_generics
                fortran_bindings fortran_procedures)
  get_property(${section} GLOBAL PROPERTY gridrand_${section})
endforeach()
file(STRINGS ${library}/core/version.hpp version_macros REGEX "^#define GRIDRAND_VERSION_")
list(JOIN version_macros "\n" version_macros)
configure_file(${templates}/gridrand.h.in ${generated}/include/gridrand.h @ONLY)
configure_file(${templates}/gridrand.f90.in ${generated}/include/gridrand.f90 @ONLY)
file(CONFIGURE OUTPUT ${generated}/engines.inc CONTENT "@engines_inc@" @ONLY)
file(CONFIGURE OUTPUT ${generated}/distributions.inc CONTENT "@distributions_inc@" @ONLY)
