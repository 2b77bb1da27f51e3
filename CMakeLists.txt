cmake_minimum_required(VERSION 3.25)

# With the PTX of each, so that later GPUs run it too.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR
   AND NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75 90 CACHE STRING "The GPUs to compile for")
endif()

project(smscale VERSION 0.1.0 LANGUAGES CXX CUDA)

find_package(CUDAToolkit 12.5 REQUIRED)
include(cmake/Cuda20.cmake)

# Another project gets smscale::scheduler alone, built with that project's settings.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(scheduler)
  return()
endif()

option(SMSCALE_TESTS "Build the tests and the benchmark" ON)
option(SMSCALE_WERROR "Treat warnings as errors" OFF)
option(SMSCALE_UNITY "Compile the files of each directory in src/ as one" ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(scheduler)
add_subdirectory(workloads)
add_subdirectory(src)
add_subdirectory(python)
include(cmake/Package.cmake)

if(SMSCALE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
