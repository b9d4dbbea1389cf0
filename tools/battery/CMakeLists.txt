find_package(CLI11 REQUIRED)

add_executable(battery main.cpp)
target_link_libraries(battery PRIVATE gridrand::core CLI11::CLI11)

# TestU01 is optional, and this is the only program that links it.
find_path(TESTU01_INCLUDE_DIR bbattery.h PATH_SUFFIXES testu01)
find_library(TESTU01_LIBRARY testu01)
if(TESTU01_INCLUDE_DIR AND TESTU01_LIBRARY)
  target_compile_definitions(battery PRIVATE HAVE_TESTU01)
  target_include_directories(battery SYSTEM PRIVATE ${TESTU01_INCLUDE_DIR})
  target_link_libraries(battery PRIVATE ${TESTU01_LIBRARY} testu01probdist testu01mylib)
endif()
