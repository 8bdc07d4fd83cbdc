#!/usr/bin/env bash
# subproject.sh FOLDER: builds there a C++ program whose project adds Tank Wars as a subdirectory,
# once shared and once static, and runs it. It compiles the whole library, so it is a
# step of CI and not a test.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1"
cd "$1"

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(guest LANGUAGES C CXX)
set(TANKWARS_WINDOW OFF CACHE BOOL "")
add_subdirectory(${TANKWARS_SOURCE} tankwars EXCLUDE_FROM_ALL)
foreach(library tankwars::tankwars tankwars::static)
  string(MAKE_C_IDENTIFIER guest_${library} program)
  add_executable(${program} main.cpp)
  target_link_libraries(${program} PRIVATE ${library})
endforeach()
END

cat >main.cpp <<'END'
#include <tankwars/tankwars.h>

int main() {
    TwError error;
    TwCrew *crew = tw_crew_open("essay", &error);
    TwExamineDef exam = tw_default_examine_def();
    exam.fights = 8;
    TwMarks marks;
    const bool ok = tw_crew_examine(crew, &exam, &marks, &error) && marks.steering.mean > 1000;
    tw_crew_close(crew);
    return !ok;
}
END

cmake -S . -B build -G Ninja -DTANKWARS_SOURCE="$source_dir" >/dev/null
cmake --build build
for program in tankwars__tankwars tankwars__static; do
    "build/guest_$program"
done
