# A cross build takes these header-only libraries from the host. They are linked into a folder of
# their own, since /usr/include also holds the host's C library.
set(gridrand_borrowed ${CMAKE_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${gridrand_borrowed})
foreach(library CLI Random123 boost fmt)
  file(CREATE_LINK /usr/include/${library} ${gridrand_borrowed}/${library} SYMBOLIC)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${gridrand_borrowed})
set(BOOST_MATH_INCLUDE_DIR ${gridrand_borrowed})
set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
