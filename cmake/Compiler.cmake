if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(SMSCALE_CCACHE ccache DOC "Caches compiles; OFF to do without")
foreach(language CXX CUDA)
  if(SMSCALE_CCACHE AND NOT DEFINED CMAKE_${language}_COMPILER_LAUNCHER)
    set(CMAKE_${language}_COMPILER_LAUNCHER "${SMSCALE_CCACHE}")
  endif()
endforeach()

# Designated initialisers leave fields out on purpose, to get their defaults.
set(smscale_warnings -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(APPEND smscale_warnings -Wno-restrict) # g++ 12 sees overlaps in std::string's operator+
endif()
if(SMSCALE_WERROR)
  list(APPEND smscale_warnings -Werror)
  add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--Werror=all-warnings>")
endif()
list(JOIN smscale_warnings "," smscale_nvcc_warnings)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:${smscale_warnings}>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=${smscale_nvcc_warnings}>")
