# The part of the interface that needs no CUDA.
add_library(smscale_description INTERFACE)
target_include_directories(smscale_description INTERFACE include)

add_library(smscale_workload INTERFACE)
target_link_libraries(smscale_workload INTERFACE smscale_description smscale::scheduler)
target_compile_options(smscale_workload INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>")

# A workload's fingerprint covers its file, the framework around it, the compiler and its targets, so
# that a run never resumes into results of other code.
file(GLOB_RECURSE framework CONFIGURE_DEPENDS
  include/* "${PROJECT_SOURCE_DIR}/scheduler/include/*" "${PROJECT_SOURCE_DIR}/scheduler/src/*")
file(GLOB sources CONFIGURE_DEPENDS *.cu)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${framework} ${sources})

set(surroundings "${CMAKE_CUDA_COMPILER_VERSION} ${CMAKE_BUILD_TYPE} ${CMAKE_CUDA_FLAGS}")
string(APPEND surroundings " ${CMAKE_CUDA_ARCHITECTURES}")
foreach(path IN LISTS framework)
  smscale_hash_code(hash "${path}")
  string(APPEND surroundings " ${hash}")
endforeach()
foreach(path IN LISTS sources)
  smscale_hash_code(hash "${path}")
  string(SHA256 fingerprint "${surroundings} ${hash}")
  # It is loaded at run time, so a run adds its identity.
  file(STRINGS "${path}" includes_cublas REGEX "^#include <smscale/cublas.hpp>")
  if(includes_cublas)
    string(APPEND fingerprint "+cublas")
  endif()
  set_property(SOURCE "${path}" PROPERTY COMPILE_DEFINITIONS SMSCALE_FINGERPRINT="${fingerprint}")
endforeach()

# Objects, not an archive: nothing refers to them, so a linker would drop them.
add_library(smscale_builtin_workloads OBJECT ${sources})
target_link_libraries(smscale_builtin_workloads PUBLIC smscale_workload)

# Users' files are compiled against these headers. The program finds them beside itself.
foreach(path IN LISTS framework)
  if(path MATCHES "/include/(smscale/[^/]+)$")
    configure_file("${path}" "${PROJECT_BINARY_DIR}/include/${CMAKE_MATCH_1}" COPYONLY)
    install(FILES "${path}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/smscale")
  endif()
endforeach()
