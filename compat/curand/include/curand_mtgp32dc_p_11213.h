#error "gridrand's replacement for cuRAND has no MTGP32: use curandStatePhilox4_32_10"
