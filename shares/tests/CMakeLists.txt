# The library's tests. Those of the program, in images/, run under pytest.
add_suite(test-shares quick halftone_test.cpp record_test.cpp scheme_test.cpp secrecy_test.cpp
                            split_test.cpp stack_test.cpp)
