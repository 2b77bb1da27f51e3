# smscale_embed(TARGET FUNCTION FILES...) compiles text files into TARGET, so that the program needs
# no data folder. It defines `std::string_view smscale::FUNCTION(std::string_view file_name)`, which
# throws std::out_of_range for another name.
function(smscale_embed target function)
  set(entries "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(READ "${path}" text)
    string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})

  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <map>
#include <string_view>

namespace smscale {
std::string_view @function@(std::string_view file_name) {
  static const std::map<std::string_view, std::string_view> files{
@entries@  };
  return files.at(file_name);
}
}  // namespace smscale
]])
  target_sources(${target} PRIVATE "${source}")
endfunction()
