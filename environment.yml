# All that building and testing smscale needs. Where the system's own packages will not do, the
# scripts install this into .toolkit/, with a cuda-version that suits the driver.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - ccache
  - cmake >=3.25
  - gxx >=12
  - ninja
  - sysroot_linux-64 2.28.*
  - fmt >=9
  - libboost-devel
  # Later builds need a newer libstdc++ than the wheel's platform has, or than a program that loads
  # the Python library may have.
  - muparser 2.2.6.*
  - nlohmann_json >=3.11
  - pcre2
  - tomlplusplus >=3.3
  - gnuplot >=5.4
  - gmock
  - gtest
  - pip
  - python 3.13.*
  - rapidcheck
  # The toolkit. Not cuda-nvcc, which works only once the environment is activated.
  - cuda-version >=12.5,<13
  - cuda-cccl
  - cuda-cudart-static
  - cuda-cupti-dev
  - cuda-driver-dev
  - cuda-nvcc-impl
  - cuda-nvtx-dev
  - libcublas-dev
