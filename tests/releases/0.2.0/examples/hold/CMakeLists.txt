cmake_minimum_required(VERSION 3.25)
set(CMAKE_CUDA_ARCHITECTURES 75 90 CACHE STRING "The GPUs to compile for")
project(example-hold LANGUAGES CXX CUDA)

# Outside this repository, give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
include(FetchContent)
FetchContent_Declare(smscale SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../..")
FetchContent_MakeAvailable(smscale)
find_package(CUDAToolkit REQUIRED)

add_executable(example-hold main.cpp)
target_link_libraries(example-hold PRIVATE smscale::scheduler CUDA::cublas)
