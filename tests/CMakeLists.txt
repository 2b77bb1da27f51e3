find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(smscale_test_helpers STATIC helpers/main.cpp helpers/sample_results.cpp)
target_include_directories(smscale_test_helpers PUBLIC .)
target_link_libraries(smscale_test_helpers PUBLIC smscale_results GTest::gmock rapidcheck)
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
smscale_tests(workloads smscale_measure smscale_builtin_workloads)
