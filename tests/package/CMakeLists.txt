# These use smscale as others do: installed, as a subproject, and from its .deb.

# So that the examples are built with this build's tools, for its GPUs.
file(CONFIGURE OUTPUT tools.cmake @ONLY CONTENT [[
set(CMAKE_CXX_COMPILER "@CMAKE_CXX_COMPILER@" CACHE FILEPATH "")
set(CMAKE_CUDA_COMPILER "@CMAKE_CUDA_COMPILER@" CACHE FILEPATH "")
set(CMAKE_CUDA_HOST_COMPILER "@CMAKE_CUDA_HOST_COMPILER@" CACHE FILEPATH "")
set(CMAKE_CUDA_ARCHITECTURES "@CMAKE_CUDA_ARCHITECTURES@" CACHE STRING "")
]])

function(package_test name script)
  add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    "CMAKE=${CMAKE_COMMAND}" "CPACK=${CMAKE_CPACK_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    "SOURCE_DIR=${PROJECT_SOURCE_DIR}" "BUILD_DIR=${PROJECT_BINARY_DIR}")
endfunction()

package_test(Package.TheDebRunsDrawsAndCompiles deb.sh)
if(conda_environment) # a .deb is made of the system's packages
  set_tests_properties(Package.TheDebRunsDrawsAndCompiles PROPERTIES DISABLED ON)
endif()

foreach(example queue hold)
  package_test(Example.Builds/${example} example.sh ${example})
  set_tests_properties(Example.Builds/${example} PROPERTIES FIXTURES_SETUP ${example})

  add_test(NAME GpuExample.Runs/${example}
           COMMAND "${CMAKE_CURRENT_BINARY_DIR}/${example}/example-${example}")
  set_tests_properties(GpuExample.Runs/${example} PROPERTIES
    FIXTURES_REQUIRED ${example} SKIP_RETURN_CODE 3 TIMEOUT 600 LABELS gpu RESOURCE_LOCK gpu)
endforeach()
