# smscale_library(FOLDER USES...) makes the target smscale_FOLDER from a folder's sources. It links
# only what it is said to use.
function(smscale_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.cu)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(smscale_${folder} STATIC ${sources})
  target_include_directories(smscale_${folder} PUBLIC .)
  target_link_libraries(smscale_${folder} PUBLIC ${ARGN})
endfunction()

smscale_library(support fmt::fmt Boost::headers)
smscale_library(plan smscale_support smscale_description tomlplusplus::tomlplusplus)
smscale_library(results smscale_plan nlohmann_json::nlohmann_json)
smscale_library(analysis smscale_results)
