set(generated ${CMAKE_CURRENT_BINARY_DIR})
include(generate.cmake)
get_property(headers_read GLOBAL PROPERTY gridrand_headers_read)
list(REMOVE_DUPLICATES headers_read)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers_read})

add_library(gridrand_c distributions.cpp generator.cpp status.cpp table.cpp)
add_library(gridrand::c ALIAS gridrand_c)
target_include_directories(gridrand_c PUBLIC $<BUILD_INTERFACE:${generated}/include>
                                      PRIVATE ${generated} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gridrand_c PRIVATE gridrand::gridrand)
# C's and Fortran's compilers do not link C++'s library by themselves.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
set(gridrand_cxx_runtime ${runtime} PARENT_SCOPE)
foreach(name IN LISTS runtime)
  target_link_libraries(gridrand_c INTERFACE $<$<LINK_LANGUAGE:C,Fortran>:${name}>)
endforeach()
set_target_properties(gridrand_c PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME c SOVERSION 1)
target_compile_options(gridrand_c PRIVATE $<$<CONFIG:>:-O3> -fno-fast-math -ffp-contract=off)
# A conversion that narrows would mean that lists.cmake has misread a parameter.
target_compile_options(gridrand_c PRIVATE -Werror=narrowing)
# Wide loads of what narrow stores have just written would stall each renewal of the words.
set_source_files_properties(generator.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
if(NOT GRIDRAND_INSTALL)
  set_target_properties(gridrand_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/fortran.cmake)
gridrand_add_fortran(${generated}/include/gridrand.f90)
