# smscale_architectures(RESULT KNOWN GPUS) chooses CUDA_ARCHITECTURES. KNOWN are those of the
# toolkit and GPUS those to run on, as in "86;90". Without any from sm_75 on, it is every
# generation.
function(smscale_architectures result known gpus)
  list(SORT known COMPARE NATURAL)
  set(chosen "")
  foreach(gpu IN LISTS gpus)
    # For a GPU that the toolkit does not know, the driver compiles the PTX of the one before it.
    set(nearest "")
    foreach(candidate IN LISTS known)
      if(candidate GREATER_EQUAL 75 AND candidate LESS_EQUAL gpu)
        set(nearest ${candidate})
      endif()
    endforeach()
    list(APPEND chosen ${nearest})
  endforeach()

  if(NOT chosen)
    # The others run the code of their generation's first, as sm_103 runs that of sm_100.
    set(firsts "75|86|89|[89]0|1[02-9]0")
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
      string(APPEND firsts "|87|101|110|121") # Jetson and DGX Spark
    endif()
    set(chosen ${known})
    list(FILTER chosen INCLUDE REGEX "^(${firsts})$")
    list(POP_BACK chosen newest)
    list(TRANSFORM chosen APPEND -real)
    list(APPEND chosen ${newest})
  endif()
  list(REMOVE_DUPLICATES chosen)
  set(${result} ${chosen} PARENT_SCOPE)
endfunction()

# For this machine's GPUs, unless the build is for other machines.
function(smscale_default_architectures result)
  execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-code OUTPUT_VARIABLE known)
  string(REGEX MATCHALL "[0-9]+" known "${known}")
  set(gpus "")
  if(NOT SMSCALE_PORTABLE)
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                    OUTPUT_VARIABLE listed RESULT_VARIABLE status ERROR_QUIET TIMEOUT 60)
    if(status EQUAL 0)
      string(REGEX MATCHALL "[0-9]+\\.[0-9]" gpus "${listed}")
      string(REPLACE "." "" gpus "${gpus}")
      list(SORT gpus COMPARE NATURAL)
    endif()
  endif()
  smscale_architectures(chosen "${known}" "${gpus}")
  set(${result} ${chosen} PARENT_SCOPE)
endfunction()
