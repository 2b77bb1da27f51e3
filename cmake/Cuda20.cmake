# smscale_require_cuda_20(TARGET SCOPE) asks for C++20 in .cu files. How depends on the CMake that
# compiles them, so it is not exported: the installed package calls this again.
function(smscale_require_cuda_20 target scope)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25.2)
    target_compile_features(${target} ${scope} "$<BUILD_INTERFACE:cuda_std_20>")
  else() # it does not know that nvcc has C++20
    target_compile_options(${target} ${scope}
      "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20>>")
  endif()
endfunction()
