find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(images QUIET IMPORTED_TARGET GraphicsMagick pangocairo>=1.44 cairo-pdf libdmtx
                    libpng poppler-cpp zlib)
endif()
# Debian's files for find_package and pkg-config come only with the whole of OpenCV.
find_path(GRIDRAND_OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(GRIDRAND_OPENCV_CORE opencv_core)
find_library(GRIDRAND_OPENCV_IMGPROC opencv_imgproc)
if(NOT (images_FOUND AND GRIDRAND_OPENCV_HEADERS AND GRIDRAND_OPENCV_CORE AND GRIDRAND_OPENCV_IMGPROC))
  set(gridrand_images_summary "OFF (GraphicsMagick, OpenCV, libdmtx, Poppler, Cairo or Pango not found)"
      PARENT_SCOPE)
  return()
endif()
set(gridrand_images_summary ON PARENT_SCOPE)

add_executable(gridrand-shares
  ../../cli/temporary_name.cpp
  cell_check.cpp colours.cpp doubtful_pixels.cpp edges.cpp image_format.cpp
  main.cpp marks.cpp page.cpp page_code.cpp pdf_file.cpp picture.cpp png_writer.cpp private_file.cpp
  scan.cpp scan_cells.cpp scan_grid.cpp scan_marks.cpp share_folder.cpp sheet.cpp shrinking.cpp
  signals.cpp sources.cpp split.cpp stack.cpp text.cpp)
set_target_properties(gridrand-shares PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(gridrand-shares SYSTEM PRIVATE ${GRIDRAND_OPENCV_HEADERS})
target_link_libraries(gridrand-shares PRIVATE
  gridrand::gridrand PkgConfig::images ${GRIDRAND_OPENCV_IMGPROC} ${GRIDRAND_OPENCV_CORE}
  CLI11::CLI11 fmt::fmt-header-only)
