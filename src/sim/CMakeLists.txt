tankwars_layer(sim tw_platform)

# One copy of the rules for an instruction set; isa.c picks among them at run time.
function(tankwars_kernel name lanes)
  add_library(tw_kernel_${name} OBJECT kernel/fight_kernel.c kernel/battle_kernel.c)
  string(TOUPPER ${name} upper)
  target_compile_definitions(tw_kernel_${name} PRIVATE TW_LANES=${lanes} TW_KERNEL=TW_KERNEL_${upper}
                             TW_BATTLE_KERNEL=TW_BATTLE_KERNEL_${upper})
  target_compile_options(tw_kernel_${name} PRIVATE -O3 ${ARGN})
  target_link_libraries(tw_kernel_${name} PRIVATE tw_base)
  target_sources(tw_sim PRIVATE $<TARGET_OBJECTS:tw_kernel_${name}>)
  target_compile_definitions(tw_sim PRIVATE TW_HAS_${upper})
endfunction()

# The same with one lane. With no traps, the compiler can vectorise a choice between two floats.
# fours.c is left out where there are no vectors.
function(tankwars_scalar_kernel name)
  tankwars_kernel(${name} 1 -fno-trapping-math ${ARGN})
  if(TARGET tw_kernel_sse2 OR TARGET tw_kernel_neon)
    target_sources(tw_kernel_${name} PRIVATE kernel/fours.c)
    target_compile_definitions(tw_kernel_${name} PRIVATE TW_BY_FOURS=tw_${name}_by_fours)
  endif()
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  tankwars_kernel(sse2 4)
  tankwars_kernel(avx2 8 -mavx2)
  tankwars_kernel(avx512 16 -mavx512f)
  tankwars_scalar_kernel(scalar_avx2 -mavx2)
elseif(EMSCRIPTEN)
  tankwars_kernel(sse2 4)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  tankwars_kernel(neon 4)
endif()
tankwars_scalar_kernel(scalar)
