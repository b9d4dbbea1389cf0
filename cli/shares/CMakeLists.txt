find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(images QUIET IMPORTED_TARGET gdk-pixbuf-2.0 pangocairo>=1.44 cairo-pdf libpng zlib)
endif()
if(NOT images_FOUND)
  set(gridrand_images_summary "OFF (gdk-pixbuf, Cairo or Pango not found)" PARENT_SCOPE)
  return()
endif()
set(gridrand_images_summary ON PARENT_SCOPE)

add_executable(gridrand-shares ../temporary_name.cpp decode.cpp file_set.cpp main.cpp page.cpp
                               picture.cpp png_writer.cpp sources.cpp split.cpp stack.cpp text.cpp)
set_target_properties(gridrand-shares PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(gridrand-shares PRIVATE gridrand::gridrand PkgConfig::images CLI11::CLI11
                                              fmt::fmt-header-only)
add_dependencies(gridrand_cli gridrand-shares)
