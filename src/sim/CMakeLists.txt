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

tankwars_kernel(scalar 1)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  tankwars_kernel(sse2 4)
  tankwars_kernel(avx2 8 -mavx2)
  tankwars_kernel(avx512 16 -mavx512f)
elseif(EMSCRIPTEN)
  tankwars_kernel(sse2 4)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  tankwars_kernel(neon 4)
endif()
