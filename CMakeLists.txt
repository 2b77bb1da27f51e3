cmake_minimum_required(VERSION 3.25)

# This one only stands in until project() has found the toolkit.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR AND NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 75)
  set(choose_architectures ON)
endif()

project(smscale VERSION 0.3.0 LANGUAGES CXX CUDA)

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
option(SMSCALE_PORTABLE "Build for other machines: for every GPU, and with no path of this one" OFF)

include(cmake/Architectures.cmake)
if(choose_architectures AND NOT "$ENV{CUDAARCHS}" STREQUAL "")
  set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}" CACHE STRING "The GPUs to compile for")
  set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}")
elseif(choose_architectures)
  smscale_default_architectures(CMAKE_CUDA_ARCHITECTURES)
endif()
message(STATUS "CUDA architectures: ${CMAKE_CUDA_ARCHITECTURES}")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/HashCode.cmake)
include(cmake/Runtime.cmake)

add_subdirectory(scheduler)
add_subdirectory(workloads)
add_subdirectory(src)
add_subdirectory(python)
include(cmake/Package.cmake)

if(NOT SKBUILD)
  add_subdirectory(examples/tutorial)
endif()

if(SMSCALE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
