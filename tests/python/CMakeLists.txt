smscale_python_library(smscale_fake_gpu "${CMAKE_CURRENT_BINARY_DIR}" fake_gpu.cpp)

add_executable(other_process other_process.cu)
target_include_directories(other_process PRIVATE ../../scheduler/include)
smscale_require_cuda_20(other_process PRIVATE)

add_test(NAME Python.Tests COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pytest.sh" -m "not gpu")
add_test(NAME GpuPython.Tests COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pytest.sh" -m gpu)
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH nvcc_folder) # the tutorial calls nvcc
set_tests_properties(Python.Tests GpuPython.Tests PROPERTIES
  ENVIRONMENT_MODIFICATION "PATH=path_list_append:${nvcc_folder}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" TIMEOUT 600 SKIP_RETURN_CODE 77
  ENVIRONMENT "BUILD_DIR=${PROJECT_BINARY_DIR}")
# Skipped as a whole where pytest's summary has nothing but skips.
set_tests_properties(GpuPython.Tests PROPERTIES
  LABELS gpu RESOURCE_LOCK gpu SKIP_REGULAR_EXPRESSION "= [0-9]+ skipped, [0-9]+ deselected in")
