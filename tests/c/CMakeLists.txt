# A line for each draw that the header declares, with its parameters.
file(READ ${PROJECT_BINARY_DIR}/c/include/gridrand.h header)
string(REPLACE "\n" " " header "${header}")
string(REGEX MATCHALL "gridrand_try_[a-z0-9_]+\\([^)]*\\)" declarations "${header}")
list(TRANSFORM declarations REPLACE "gridrand_try_(.*)\\((.*)\\)" "ENTRY(\\1, \"\\2\")\n")
string(CONCAT entries ${declarations})
file(CONFIGURE OUTPUT entries.inc CONTENT "${entries}")

add_suite(test-c quick generator_test.cpp rows_test.cpp values_test.cpp)
target_include_directories(test-c PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test-c PRIVATE gridrand::c)
