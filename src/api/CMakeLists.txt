tankwars_layer(api tw_run)
file(GLOB templates CONFIGURE_DEPENDS crew_*.in)
tankwars_embed(tw_api TW_EXPORT_TEMPLATES ${templates})

# ---- libtankwars: the very objects that the game is made of ----

get_directory_property(kernels DIRECTORY ../sim BUILDSYSTEM_TARGETS)
list(FILTER kernels INCLUDE REGEX "^tw_kernel_")
set(parts tw_base tw_platform tw_sim ${kernels} tw_bots tw_battle tw_recipe tw_evolve tw_survival
          tw_store tw_run)
# Hidden symbols cannot be interposed, so calls between them cost what they cost in a program.
set_target_properties(${parts} tw_api PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                     C_VISIBILITY_PRESET hidden)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)

add_library(tankwars_static STATIC ${objects} $<TARGET_OBJECTS:tw_api>)
target_link_libraries(tankwars_static PRIVATE Threads::Threads m)

# This layer is compiled once more, with its public functions exported.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tankwars_shared SHARED ${objects} ${sources}
            ${CMAKE_CURRENT_BINARY_DIR}/TW_EXPORT_TEMPLATES.c)
add_dependencies(tankwars_shared tw_api) # which generates that last source
target_compile_definitions(tankwars_shared PRIVATE TW_BUILDING_SHARED)
target_include_directories(tankwars_shared PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tankwars_shared PRIVATE Threads::Threads m)
# SOVERSION rises whenever a public struct or function changes.
set_target_properties(tankwars_shared PROPERTIES C_VISIBILITY_PRESET hidden
                                                 VERSION ${PROJECT_VERSION} SOVERSION 1)

include(GNUInstallDirs)
foreach(target tankwars_static tankwars_shared)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME tankwars LINKER_LANGUAGE C)
endforeach()
set_target_properties(tankwars_shared PROPERTIES EXPORT_NAME tankwars)
set_target_properties(tankwars_static PROPERTIES EXPORT_NAME static)
add_library(tankwars::tankwars ALIAS tankwars_shared)
add_library(tankwars::static ALIAS tankwars_static)

# ---- Installing it. No file names the prefix, so that it can be moved. ----

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tankwars)
install(TARGETS tankwars_shared tankwars_static EXPORT tankwars COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/tankwars TYPE INCLUDE COMPONENT library)
install(EXPORT tankwars NAMESPACE tankwars:: FILE tankwars-targets.cmake
        DESTINATION ${package_folder} COMPONENT library)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(tankwars-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES tankwars-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/tankwars-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)

file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(tankwars.pc.in tankwars.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tankwars.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
