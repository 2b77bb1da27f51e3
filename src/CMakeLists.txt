# smscale_library(FOLDER USES...) makes the target smscale_FOLDER from a folder's sources. It links
# only what it is said to use.
function(smscale_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.cu)
  add_library(smscale_${folder} STATIC ${sources})
  target_include_directories(smscale_${folder} PUBLIC .)
  target_link_libraries(smscale_${folder} PUBLIC ${ARGN})
endfunction()

smscale_library(support fmt::fmt Boost::headers)
smscale_library(plan smscale_support smscale_description tomlplusplus::tomlplusplus
                muparser::muparser)
smscale_library(results smscale_plan nlohmann_json::nlohmann_json Threads::Threads)
smscale_library(analysis smscale_results)
smscale_library(compile smscale_results Threads::Threads)
smscale_library(measure smscale_compile smscale_workload Threads::Threads ${CMAKE_DL_LIBS})
smscale_library(report smscale_analysis)
smscale_library(run smscale_measure smscale_report)
smscale_library(cli smscale_run Boost::program_options)

file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plots/templates/*.gp")
smscale_embed(smscale_report gnuplot_template ${templates})
file(GLOB starters CONFIGURE_DEPENDS compile/templates/*)
smscale_embed(smscale_compile starter_template ${starters})
target_compile_definitions(smscale_compile PRIVATE SMSCALE_NVCC="${CMAKE_CUDA_COMPILER}")
file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plots/templates/report.*")
smscale_embed(smscale_report page_template ${templates})
target_compile_definitions(smscale_run PUBLIC SMSCALE_VERSION="${PROJECT_VERSION}")

# `main` is in a library, so that tests can link the program with workloads of their own.
add_executable(smscale)
target_link_libraries(smscale PRIVATE smscale_cli smscale_builtin_workloads)
set_target_properties(smscale PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# So that it finds the toolkit's cuBLAS, which it loads only when needed.
set_target_properties(smscale PROPERTIES INSTALL_RPATH "${CUDAToolkit_LIBRARY_DIR}"
                                         BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS smscale)
