# The libraries. All but fmt are used as headers alone, so that a program can be made which needs
# none of them to run.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)
if(SMSCALE_TESTS)
  find_package(GTest 1.12 CONFIG REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "smscale needs g++ 12 or later; this is ${CMAKE_CXX_COMPILER_VERSION}")
endif()
