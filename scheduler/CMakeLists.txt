add_library(smscale_scheduler STATIC
  src/census.cu
  src/discover.cu
  src/green.cpp
  src/hold.cu
  src/pressure.cu
  src/queue.cu
  src/roster.cpp
  src/topology.cpp
  src/work_queue.cpp)
add_library(smscale::scheduler ALIAS smscale_scheduler)
set_target_properties(smscale_scheduler PROPERTIES EXPORT_NAME scheduler
                                                   POSITION_INDEPENDENT_CODE ON)
target_include_directories(smscale_scheduler PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(smscale_scheduler PUBLIC CUDA::cudart_static ${CMAKE_DL_LIBS})
target_compile_features(smscale_scheduler PUBLIC cxx_std_20)
smscale_require_cuda_20(smscale_scheduler PUBLIC)
