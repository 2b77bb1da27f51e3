add_library(smscale_scheduler STATIC
  src/census.cu
  src/discover.cu
  src/green.cpp
  src/hold.cu
  src/queue.cu
  src/roster.cpp
  src/topology.cpp
  src/work_queue.cpp)
add_library(smscale::scheduler ALIAS smscale_scheduler)
target_include_directories(smscale_scheduler PUBLIC include)
target_link_libraries(smscale_scheduler PUBLIC CUDA::cudart_static)
# CMake 3.25 ignores CUDA_STANDARD 20.
target_compile_options(smscale_scheduler PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20>")
