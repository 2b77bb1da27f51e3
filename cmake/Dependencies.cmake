find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)
# Before 2.3, muparser installs nothing for find_package.
find_path(SMSCALE_MUPARSER_HEADERS muParser.h REQUIRED)
find_library(SMSCALE_MUPARSER muparser REQUIRED)
# Nor does Debian's PCRE2.
find_path(SMSCALE_PCRE2_HEADERS pcre2.h REQUIRED)
find_library(SMSCALE_PCRE2 pcre2-8 REQUIRED)
if(SMSCALE_TESTS)
  find_package(GTest 1.12 CONFIG REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "smscale needs g++ 12 or later; this is ${CMAKE_CXX_COMPILER_VERSION}")
endif()
