# Defines tankwars::tankwars, which is the shared library, and tankwars::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/tankwars-targets.cmake")
