add_library(smscale_python OBJECT ../src/python/exports.cpp ../src/python/measuring.cpp)
target_link_libraries(smscale_python PUBLIC smscale_run)

# smscale_python_library(TARGET FOLDER SOURCES...) makes the library that the package loads.
function(smscale_python_library target folder)
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE smscale_python smscale_runtime)
  target_link_options(${target} PRIVATE LINKER:--no-undefined
                      "LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/python/exports.map")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME smscale_python
                                             LIBRARY_OUTPUT_DIRECTORY "${folder}")
endfunction()

# With build/python on the PYTHONPATH, the package works as it does from its wheel.
set(package "${CMAKE_CURRENT_BINARY_DIR}/smscale")
smscale_python_library(smscale_python_library "${package}/lib")
file(GLOB modules CONFIGURE_DEPENDS smscale/*.py smscale/py.typed)
foreach(path IN LISTS modules)
  cmake_path(GET path FILENAME name)
  configure_file("${path}" "${package}/${name}" COPYONLY)
endforeach()
file(CONFIGURE OUTPUT "${package}/_version.py" CONTENT "__version__ = \"${PROJECT_VERSION}\"\n")
file(MAKE_DIRECTORY "${package}/bin")
file(CREATE_LINK "${PROJECT_BINARY_DIR}/smscale" "${package}/bin/smscale" SYMBOLIC)

if(NOT SKBUILD)
  return()
endif()

install(FILES "${package}/_version.py" DESTINATION .)
install(TARGETS smscale_python_library LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")

# Where the program looks for cuBLAS: NVIDIA's Python packages for CUDA 12 and 13, and a toolkit.
set(run_path "$ORIGIN/../../nvidia/cublas/lib" "$ORIGIN/../../nvidia/cu13/lib"
             ${remembered_libraries} /usr/local/cuda/lib64)
set_target_properties(smscale PROPERTIES INSTALL_RPATH "${run_path}")

if(SMSCALE_PORTABLE)
  include(../cmake/Licences.cmake)
  # conda's g++ adds its own folder to the path of all that it links.
  list(JOIN run_path : run_path)
  install(CODE "file(RPATH_SET FILE \"\${CMAKE_INSTALL_PREFIX}/bin/smscale\" NEW_RPATH [[${run_path}]])")
  install(CODE [[
    file(GLOB_RECURSE libraries "${CMAKE_INSTALL_PREFIX}/*.so")
    foreach(library IN LISTS libraries)
      file(RPATH_REMOVE FILE "${library}")
    endforeach()]])
endif()
