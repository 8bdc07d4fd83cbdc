# A project of its own, as yours would be: cmake -S examples -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(tankwars_examples LANGUAGES C)

find_package(tankwars 0.3 REQUIRED)

foreach(example optimiser own_crew)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE tankwars::tankwars)

  add_executable(${example}-static ${example}.c)
  target_link_libraries(${example}-static PRIVATE tankwars::static)
endforeach()
