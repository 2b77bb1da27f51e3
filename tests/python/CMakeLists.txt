smscale_python_library(smscale_fake_gpu "${CMAKE_CURRENT_BINARY_DIR}" fake_gpu.cpp)

add_executable(other_process other_process.cu)
target_include_directories(other_process PRIVATE ../../scheduler/include)
smscale_require_cuda_20(other_process PRIVATE)

# The tests of what people read take minutes of their own.
set(for_readers tests/python/test_manual.py tests/python/test_views.py tests/python/test_browser.py)
list(TRANSFORM for_readers PREPEND --ignore= OUTPUT_VARIABLE others)
set(pytest "${CMAKE_CURRENT_SOURCE_DIR}/pytest.sh")
add_test(NAME Python.Tests COMMAND "${pytest}" -m "not gpu" ${others})
add_test(NAME Python.Readers COMMAND "${pytest}" -m "not gpu" ${for_readers})
add_test(NAME GpuPython.Tests COMMAND "${pytest}" -m gpu)
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH nvcc_folder) # the tutorial calls nvcc
set_tests_properties(Python.Tests Python.Readers GpuPython.Tests PROPERTIES
  ENVIRONMENT_MODIFICATION "PATH=path_list_append:${nvcc_folder}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" TIMEOUT 600 SKIP_RETURN_CODE 77
  ENVIRONMENT "BUILD_DIR=${PROJECT_BINARY_DIR}")
# Skipped as a whole where pytest's summary has nothing but skips.
set_tests_properties(GpuPython.Tests PROPERTIES
  LABELS gpu RESOURCE_LOCK gpu TIMEOUT 1200
  SKIP_REGULAR_EXPRESSION "= [0-9]+ skipped, [0-9]+ deselected in")
