# The instruction sets that vector code is compiled for, and the flags of each.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  set(gridrand_vector_sets avx2 avx512)
  set(gridrand_avx2_flags -mavx2 -mfma -mno-avx512f)
  set(gridrand_avx512_flags -mavx512f -mavx512dq -mavx512bw -mavx512vl -mfma)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(gridrand_vector_sets neon)
endif()

# On vector code these two UBSan checks take Clang from seconds to minutes; ASan still watches memory.
set(gridrand_fewer_checks "$<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow,object-size>")

foreach(set IN LISTS gridrand_vector_sets)
  list(APPEND gridrand_${set}_flags ${gridrand_fewer_checks})
  # With its usual limits GCC spends a third of its time on alias queries that gain nothing here.
  foreach(limit sccvn-max-alias-queries-per-access=100 ipa-max-aa-steps=2500
                dse-max-alias-queries-per-store=32)
    list(APPEND gridrand_${set}_flags "$<$<CXX_COMPILER_ID:GNU>:--param=${limit}>")
  endforeach()
endforeach()
