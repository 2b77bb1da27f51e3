# Puts the licences of all that a wheel has compiled in among its metadata, from conda's packages.
function(smscale_carry_licence package)
  file(GLOB record "${conda_environment}/conda-meta/${package}-[0-9]*.json")
  if(NOT record)
    message(FATAL_ERROR "A portable wheel is built with conda's ${package}; use scripts/wheel.sh")
  endif()
  file(READ "${record}" text)
  string(JSON unpacked GET "${text}" extracted_package_dir)
  install(DIRECTORY "${unpacked}/info/licenses/"
          DESTINATION "${SKBUILD_METADATA_DIR}/licenses/${package}")
endfunction()

foreach(package cccl cuda-cudart-static fmt libboost-headers nlohmann_json tomlplusplus)
  smscale_carry_licence(${package})
endforeach()

install(DIRECTORY "${conda_environment}/share/licenses/libstdc++"
        DESTINATION "${SKBUILD_METADATA_DIR}/licenses")

file(GLOB nvtx_licence "${SMSCALE_NVTX_HEADERS}/../../../nvidia_nvtx*.dist-info/License.txt")
install(FILES ${nvtx_licence} DESTINATION "${SKBUILD_METADATA_DIR}/licenses/nvtx")
