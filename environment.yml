# The parts of the CUDA Toolkit that smscale needs. The scripts install them into .toolkit/ on a
# machine that has no toolkit.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cuda-version >=12.5,<14
  # Not cuda-nvcc, which brings a g++ of its own that cannot see the system's libraries.
  - cuda-nvcc-impl
  - cuda-cudart-static
  - cuda-cccl
  - cuda-cupti-dev
  - cuda-nvtx-dev
  - libcublas-dev
