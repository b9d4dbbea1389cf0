# A compiled module serves only the compiler that wrote it, so each project builds its own.
function(gridrand_add_fortran source)
  if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET gridrand::fortran)
    set(modules ${CMAKE_CURRENT_BINARY_DIR}/gridrand-modules)
    add_library(gridrand_fortran STATIC EXCLUDE_FROM_ALL ${source})
    add_library(gridrand::fortran ALIAS gridrand_fortran)
    set_target_properties(gridrand_fortran PROPERTIES Fortran_MODULE_DIRECTORY ${modules}
                          Fortran_FORMAT FREE POSITION_INDEPENDENT_CODE ON)
    target_include_directories(gridrand_fortran INTERFACE ${modules})
    target_link_libraries(gridrand_fortran PUBLIC gridrand::c)
  endif()
endfunction()
