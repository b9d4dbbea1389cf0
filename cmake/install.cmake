# What `cmake --install` puts in a prefix. Nothing there names the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridrand)
set(pkg_config_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH up_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})  # which may be absolute
cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
set(own_folder $ORIGIN)
if(APPLE)
  set(own_folder @loader_path)
endif()

function(install_pkg_config name description cflags libs)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/gridrand.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${pkg_config_folder})
endfunction()

install(DIRECTORY include/gridrand shares/include/gridrand DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE src/quasi/NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR})
set_target_properties(gridrand_core PROPERTIES EXPORT_NAME core)
install(TARGETS gridrand_core gridrand EXPORT gridrand INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(libs "-lgridrand -lpthread")  # nvcc does not take -pthread
set(cuda_cflags "")
if(gridrand_has_cuda)
  string(APPEND libs " -L${CUDAToolkit_LIBRARY_DIR} -lcudart_static -ldl -lrt")
  list(JOIN CUDAToolkit_INCLUDE_DIRS " -I" cuda_cflags)
  string(PREPEND cuda_cflags " -I")
endif()
string(JOIN " " cflags "-I\${includedir}" ${gridrand_system_flag})
install_pkg_config(gridrand "${PROJECT_DESCRIPTION}" "${cflags}" "${libs}")

if(GRIDRAND_C)
  install(FILES ${PROJECT_BINARY_DIR}/c/include/gridrand.h
                ${PROJECT_BINARY_DIR}/c/include/gridrand.f90 TYPE INCLUDE)
  install(FILES cmake/fortran.cmake DESTINATION ${package_folder})
  set_target_properties(gridrand_c PROPERTIES INSTALL_RPATH ${own_folder})  # if the libraries are shared
  install(TARGETS gridrand_c EXPORT gridrand INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  list(TRANSFORM gridrand_cxx_runtime PREPEND " -l" OUTPUT_VARIABLE runtime)
  string(CONCAT c_libs "-lgridrand_c ${libs}" ${runtime})
  set(pc_variables "fortran_source=\${includedir}/gridrand.f90\n")
  install_pkg_config(gridrand-c "gridrand for C and Fortran" "-I\${includedir}" "${c_libs}")
endif()

if(GRIDRAND_CURAND)
  # In a folder of their own, so that only those who ask get them in place of NVIDIA's.
  set(curand_headers ${CMAKE_INSTALL_INCLUDEDIR}/gridrand-curand)
  install(DIRECTORY compat/curand/include/ DESTINATION ${curand_headers})
  install(FILES ${PROJECT_BINARY_DIR}/compat/curand/include/gridrand_curand/functions.h
          DESTINATION ${curand_headers}/gridrand_curand)
  install(FILES compat/curand/include/gridrand_curand/NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR}
          RENAME NOTICE-MTGP32)
  set_target_properties(gridrand_curand PROPERTIES EXPORT_NAME curand INSTALL_RPATH ${own_folder})
  install(TARGETS gridrand_curand EXPORT gridrand INCLUDES DESTINATION ${curand_headers})
  string(CONCAT pc_variables "first_flags=-I\${includedir}/gridrand-curand "
                             "-L\${libdir}/gridrand/curand -Xlinker -rpath=\${libdir}\n")
  install_pkg_config(gridrand-curand "A replacement for cuRAND"
                     "-I\${includedir}/gridrand-curand${cuda_cflags}" -lgridrand_curand)

  # In this folder the loader finds the library with NVIDIA's name, and -lcurand finds our own.
  set(curand_folder ${CMAKE_INSTALL_LIBDIR}/gridrand/curand)
  install(TARGETS gridrand_as_curand LIBRARY DESTINATION ${curand_folder} NAMELINK_SKIP)
  file(CREATE_LINK ../../libgridrand_curand.so.1 ${PROJECT_BINARY_DIR}/curand_link SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/curand_link DESTINATION ${curand_folder} RENAME libcurand.so)
  install(FILES compat/curand/use-curand.cmake DESTINATION ${package_folder})
  install(PROGRAMS compat/curand/gridrand-which-curand TYPE BIN)
endif()

foreach(program gridrand_cli gridrand-shares)
  if(TARGET ${program})
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH ${own_folder}/${to_libraries})
    install(TARGETS ${program})
  endif()
endforeach()

install(EXPORT gridrand NAMESPACE gridrand:: FILE gridrand-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/gridrand-config.cmake.in gridrand-config.cmake @ONLY)
# Every later release gives the same values.
write_basic_package_version_file(gridrand-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/architectures.cmake ${PROJECT_BINARY_DIR}/gridrand-config.cmake
              ${PROJECT_BINARY_DIR}/gridrand-config-version.cmake DESTINATION ${package_folder})
