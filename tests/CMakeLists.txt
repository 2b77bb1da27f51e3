include(GoogleTest)

# Optimising the tests takes far longer than it saves.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-O0>")

add_library(smscale_test_helpers STATIC helpers/main.cpp helpers/sample_results.cpp)
target_include_directories(smscale_test_helpers PUBLIC .)
target_link_libraries(smscale_test_helpers PUBLIC smscale_store GTest::gmock rapidcheck)
target_compile_definitions(smscale_test_helpers PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# smscale_tests(FOLDER USES...) makes the program FOLDER_tests from a folder's sources. Tests whose
# suite's name starts with Gpu get the label `gpu`.
function(smscale_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp ${folder}/*_test.cu)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE smscale_test_helpers ${ARGN})
  gtest_discover_tests(${folder}_tests TEST_FILTER "-Gpu*" DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 300)
  gtest_discover_tests(${folder}_tests TEST_FILTER "Gpu*" DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600 LABELS gpu RESOURCE_LOCK gpu)
endfunction()

smscale_tests(support smscale_support)
smscale_tests(scheduler smscale::scheduler)
smscale_tests(driver smscale::scheduler)
smscale_tests(workloads smscale_measure smscale_builtin_workloads)
smscale_tests(plan smscale_plan)
smscale_tests(store smscale_store)
smscale_tests(analysis smscale_analysis)
smscale_tests(report smscale_report)
smscale_tests(kernels smscale_kernels)
smscale_tests(measure smscale_measure smscale_analysis)
smscale_tests(trace smscale_trace)
smscale_tests(profile smscale_profile smscale_analysis)
smscale_tests(command smscale_command)
smscale_tests(run smscale_run)
smscale_tests(doctor smscale_doctor smscale_builtin_workloads)
smscale_tests(cli smscale_measure)

# It stands in for drivers and GPUs that are not at hand.
set_property(SOURCE scheduler/other_gpus_test.cpp PROPERTY COMPILE_OPTIONS -fno-access-control)
target_link_options(scheduler_tests PRIVATE LINKER:--wrap=cudaStreamQuery)

# A made-up driver, in a program of its own, since the scheduler looks its functions up only once.
foreach(function dlopen dlsym cudaGetDevice cudaSetDevice cudaStreamDestroy)
  target_link_options(driver_tests PRIVATE LINKER:--wrap=${function})
endforeach()

# The tests of the command line start the real program, and one whose workload misbehaves on demand.
add_executable(smscale_faulty cli/faulty_workloads.cu)
target_link_libraries(smscale_faulty PRIVATE smscale_cli)
add_library(failing_disk MODULE cli/failing_disk.cpp)
target_sources(cli_tests PRIVATE cli/program.cpp)
target_compile_definitions(cli_tests PRIVATE
  PROGRAM="$<TARGET_FILE:smscale>" FAULTY_PROGRAM="$<TARGET_FILE:smscale_faulty>"
  CXX_PROGRAM="${CMAKE_CXX_COMPILER}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
  FAILING_DISK="$<TARGET_FILE:failing_disk>" BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(cli_tests smscale smscale_faulty failing_disk)

add_executable(ranged_program command/ranged_program.cpp)
target_include_directories(ranged_program SYSTEM PRIVATE "${SMSCALE_NVTX_HEADERS}")
target_link_libraries(ranged_program PRIVATE smscale_support ${CMAKE_DL_LIBS})

# For the tests of `smscale profile`, with each way to link CUDA's runtime.
foreach(runtime Static Shared)
  add_executable(counting_${runtime} trace/counting_program.cu)
  target_include_directories(counting_${runtime} PRIVATE ../scheduler/include)
  smscale_require_cuda_20(counting_${runtime} PRIVATE)
  target_link_libraries(counting_${runtime} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  set_target_properties(counting_${runtime} PROPERTIES CUDA_RUNTIME_LIBRARY ${runtime})
endforeach()

add_executable(hiding_program trace/hiding_program.cu)
smscale_require_cuda_20(hiding_program PRIVATE)
target_link_libraries(hiding_program PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(hiding_program PRIVATE ../scheduler/include)
set_target_properties(hiding_program PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

add_subdirectory(package)
add_subdirectory(python)
