# smscale_library(FOLDER USES...) makes the target smscale_FOLDER from a folder's sources. It links
# only what it is said to use.
#
# Most of a file's compile time goes into headers and templates that its neighbours need too. So the
# .cpp files of each directory are compiled as one, and their file-local names must differ.
function(smscale_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.cu)
  add_library(smscale_${folder} STATIC ${sources})
  target_include_directories(smscale_${folder} PUBLIC .)
  target_link_libraries(smscale_${folder} PUBLIC ${ARGN})
  set_target_properties(smscale_${folder} PROPERTIES UNITY_BUILD ${SMSCALE_UNITY}
                                                     UNITY_BUILD_MODE GROUP)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(path IN LISTS sources)
    cmake_path(GET path PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    set_property(SOURCE "${path}" PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()

smscale_library(support smscale_fmt Boost::headers)
smscale_library(model smscale_support smscale_description)
smscale_library(experiment smscale_model "${SMSCALE_MUPARSER}")
smscale_library(plan smscale_experiment)
smscale_library(store smscale_plan nlohmann_json::nlohmann_json Threads::Threads)
smscale_library(kernels smscale_store smscale_workload ${CMAKE_DL_LIBS})
smscale_library(measure smscale_kernels)
smscale_library(trace smscale_measure)
smscale_library(profile smscale_trace)
smscale_library(command smscale_profile "${SMSCALE_PCRE2}")
smscale_library(analysis smscale_model)
smscale_library(report smscale_analysis smscale_store)
smscale_library(run smscale_profile smscale_report)
smscale_library(doctor smscale_run smscale_command)
smscale_library(cli smscale_doctor Boost::program_options)

target_include_directories(smscale_support PUBLIC "${PROJECT_BINARY_DIR}/generated")
target_include_directories(smscale_command SYSTEM PRIVATE "${SMSCALE_PCRE2_HEADERS}")
target_include_directories(smscale_experiment SYSTEM PRIVATE "${SMSCALE_MUPARSER_HEADERS}"
  "$<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>")

# On their own: the first three so that the tests of the Python package can link fakes in their place,
# and the others so that the injected library gets them without the libraries of their neighbours.
set_property(SOURCE measure/gpu/gpu_device.cpp measure/gpu/partition.cpp trace/gpu/function.cpp
                    measure/gpu/gpu_info.cpp measure/gpu/occupancy.cpp measure/interference.cpp
                    measure/throttling.cpp store/json.cpp store/upgrade.cpp
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

# smscale_toolkit_headers(VARIABLE HEADER PACKAGE) finds a part that some toolkits come without.
function(smscale_toolkit_headers variable header package)
  find_path(${variable} ${header} PATH_SUFFIXES nvidia/nvtx/include
            HINTS ${CUDAToolkit_INCLUDE_DIRS} "${CUDAToolkit_TARGET_DIR}/extras/CUPTI/include")
  if(NOT ${variable})
    message(FATAL_ERROR "This CUDA Toolkit lacks ${header}; install its package ${package}")
  endif()
endfunction()

if(SKBUILD) # pip puts a wheel's build requirements in another folder each time
  unset(SMSCALE_NVTX_HEADERS CACHE)
endif()
smscale_toolkit_headers(SMSCALE_CUPTI_HEADERS cupti.h cuda-cupti-dev)
smscale_toolkit_headers(SMSCALE_NVTX_HEADERS nvtx3/nvToolsExt.h cuda-nvtx-dev)
target_include_directories(smscale_trace SYSTEM PUBLIC "${SMSCALE_CUPTI_HEADERS}")
target_include_directories(smscale_measure SYSTEM PUBLIC "${SMSCALE_NVTX_HEADERS}")

file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plots/templates/*.gp")
smscale_embed(smscale_report gnuplot_template ${templates})
file(GLOB starters CONFIGURE_DEPENDS kernels/templates/*)
smscale_embed(smscale_kernels starter_template ${starters})
file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plots/templates/report.*")
smscale_embed(smscale_report page_template ${templates})
target_compile_definitions(smscale_kernels PRIVATE
  SMSCALE_LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
target_compile_definitions(smscale_run PUBLIC SMSCALE_VERSION="${PROJECT_VERSION}")
target_compile_definitions(smscale_store PRIVATE SMSCALE_VERSION="${PROJECT_VERSION}")

# `main` is in a library, so that tests can link the program with workloads of their own.
add_executable(smscale)
target_link_libraries(smscale PRIVATE smscale_cli smscale_builtin_workloads smscale_runtime)
set_target_properties(smscale PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# So that it finds the toolkit's cuBLAS, which it loads only when needed.
set_target_properties(smscale PROPERTIES INSTALL_RPATH "${remembered_libraries}"
                                         BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS smscale)

# What `smscale profile` and `smscale budget` have CUDA and NVTX load into their command.
add_library(smscale_injected MODULE injection/injection.cpp injection/nvtx.cpp
                                    injection/range_timer.cpp)
target_link_libraries(smscale_injected PRIVATE smscale_trace smscale_runtime)
target_link_options(smscale_injected PRIVATE
  LINKER:--as-needed LINKER:--no-undefined LINKER:-z,nodelete
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/injection/exports.map")
set_target_properties(smscale_injected PROPERTIES OUTPUT_NAME smscale_trace
                                                  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(smscale smscale_injected)
install(TARGETS smscale_injected LIBRARY DESTINATION lib/smscale)
