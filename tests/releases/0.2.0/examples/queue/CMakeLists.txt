cmake_minimum_required(VERSION 3.25)
set(CMAKE_CUDA_ARCHITECTURES 75 90 CACHE STRING "The GPUs to compile for")
project(example-queue LANGUAGES CXX CUDA)

# If smscale is installed in an unusual place, pass -DCMAKE_PREFIX_PATH=PREFIX.
find_package(smscale 0.1 REQUIRED)

add_executable(example-queue main.cu)
target_link_libraries(example-queue PRIVATE smscale::scheduler)
