add_executable(example-bulk-fill bulk_fill.cpp)
target_link_libraries(example-bulk-fill PRIVATE gridrand::gridrand)

if(NOT gridrand_has_cuda)
  return()
endif()

foreach(name no-state-array start-in-kernel shared-sequence)
  string(REPLACE "-" "_" file ${name})
  add_executable(example-${name} ${file}.cu)
  target_link_libraries(example-${name} PRIVATE gridrand::core)
endforeach()
