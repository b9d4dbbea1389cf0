cmake_minimum_required(VERSION 3.22)
project(tutorial CXX)

add_subdirectory(../.. gridrand)  # your checkout of gridrand

add_executable(fill fill.cpp)
add_executable(option option.cpp)
target_link_libraries(fill PRIVATE gridrand::gridrand)
target_link_libraries(option PRIVATE gridrand::gridrand)
