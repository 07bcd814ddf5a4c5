# Builds examples/battle.c on an installed Galloper:
#
#   cmake -S examples/cmake -B build-cmake -DCMAKE_PREFIX_PATH=where/it/is/installed
#   cmake --build build-cmake
cmake_minimum_required(VERSION 3.13)
project(battle C)

option(STATIC "Link the static library" OFF)
if(STATIC)
  find_package(galloper 1.0 REQUIRED COMPONENTS static)
else()
  find_package(galloper 1.0 REQUIRED)
endif()

add_executable(battle ../battle.c)
target_link_libraries(battle PRIVATE galloper::galloper)

file(COPY "${galloper_SCENARIO_DIR}/quatre-bras.csv" DESTINATION .)

# Windows looks for a DLL beside the program.
if(WIN32 AND NOT STATIC)
  add_custom_command(TARGET battle POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "$<TARGET_FILE:galloper::galloper>" "$<TARGET_FILE_DIR:battle>")
endif()
