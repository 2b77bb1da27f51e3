# Puts the licences of all that a wheel has compiled in or carries among its metadata.
# scripts/wheel.sh gathers them from conda's packages.
set(licences "${SKBUILD_METADATA_DIR}/licenses")
foreach(part boost-cpp cccl cuda-cudart-static fmt libstdc++ muparser nlohmann_json tomlplusplus)
  if(NOT EXISTS "${conda_environment}/share/licenses/${part}")
    message(FATAL_ERROR "The licence of ${part} is missing; scripts/wheel.sh builds portable wheels")
  endif()
  install(DIRECTORY "${conda_environment}/share/licenses/${part}" DESTINATION "${licences}")
endforeach()

# What conda lists as PCRE2's licence only refers to this file.
install(FILES "${conda_environment}/share/doc/pcre2/LICENCE.md" DESTINATION "${licences}/pcre2")

file(GLOB nvtx_licence "${SMSCALE_NVTX_HEADERS}/../../../nvidia_nvtx*.dist-info/License.txt")
install(FILES ${nvtx_licence} DESTINATION "${licences}/nvtx")
