# What the program and its two loadable libraries need where they run.

# conda's C++ runtime is newer than most systems'. A process that has loaded its own, as Python
# with PyTorch has, could not load a library that needs conda's.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
cmake_path(GET compiler_folder PARENT_PATH conda_environment)
if(NOT EXISTS "${conda_environment}/conda-meta")
  set(conda_environment "")
endif()

add_library(smscale_runtime INTERFACE)
if(conda_environment)
  target_link_options(smscale_runtime INTERFACE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()
if(conda_environment OR SKBUILD)
  add_library(smscale_fmt ALIAS fmt::fmt-header-only)
else()
  add_library(smscale_fmt ALIAS fmt::fmt)
endif()

# The build's tools, which the program falls back on. It remembers none if it is for other machines.
if(NOT SMSCALE_PORTABLE)
  set(remembered_nvcc "${CMAKE_CUDA_COMPILER}")
  set(remembered_host_compiler "${CMAKE_CUDA_HOST_COMPILER}")
  cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH remembered_toolkit)
  set(remembered_libraries "${CUDAToolkit_LIBRARY_DIR}")
  if(conda_environment)
    set(remembered_gnuplot "${conda_environment}/bin/gnuplot")
  endif()
endif()
file(CONFIGURE OUTPUT generated/built_with.hpp @ONLY CONTENT [[
#pragma once

// A path is empty where the build keeps none.
namespace smscale::built_with {
inline constexpr const char* architectures = "@CMAKE_CUDA_ARCHITECTURES@";
inline constexpr const char* nvcc = R"(@remembered_nvcc@)";
inline constexpr const char* host_compiler = R"(@remembered_host_compiler@)";
inline constexpr const char* toolkit = R"(@remembered_toolkit@)";
inline constexpr const char* gnuplot = R"(@remembered_gnuplot@)";
}  // namespace smscale::built_with
]])
