#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <cublas_v2.h>
#include <dlfcn.h>

#include <smscale/context.hpp>

namespace smscale {

/// C[m x n] = A[m x k] times the transpose of B[n x k], all row by row: a linear layer's product.
struct Product {
  int m;
  int n;
  int k;
  const void* a;
  const void* b;
  void* c;
  cudaDataType type;
  cublasComputeType_t arithmetic;
};

/// cuBLAS, loaded when first needed, so that a program that uses it still starts without it.
class Cublas {
 public:
  /// Throws Unsupported if it is not installed.
  explicit Cublas(Context& context) : workspace_{context.array<char>(workspace_bytes, scratch)} {
    cublasHandle_t handle = nullptr;
    check(find<decltype(cublasCreate_v2)>("cublasCreate_v2")(&handle));
    handle_.reset(handle);
  }

  /// `sm_target` is the SM count that it should plan for; 0 for the whole device.
  void use(cudaStream_t stream, int sm_target = 0) const {
    check(find<decltype(cublasSetStream_v2)>("cublasSetStream_v2")(handle_.get(), stream));
    // Setting the stream forgets the workspace.
    check(find<decltype(cublasSetWorkspace_v2)>("cublasSetWorkspace_v2")(handle_.get(), workspace_,
                                                                         workspace_bytes));
    check(
        find<decltype(cublasSetSmCountTarget)>("cublasSetSmCountTarget")(handle_.get(), sm_target));
  }

  void multiply(const Product& p) const {
    const float one = 1;
    const float zero = 0;
    // cuBLAS goes column by column, so it is asked for the transpose of C.
    check(gemm_(handle_.get(), CUBLAS_OP_T, CUBLAS_OP_N, p.n, p.m, p.k, &one, p.b, p.type, p.k, p.a,
                p.type, p.k, &zero, p.c, p.type, p.n, p.arithmetic, CUBLAS_GEMM_DEFAULT));
  }

 private:
  static constexpr std::size_t workspace_bytes = 32 << 20;  // as its manual advises for Hopper
  static constexpr auto scratch = Context::Role::input;

  /// Spelled out, because the header overloads cublasGemmEx.
  using Gemm = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                              const void*, const void*, cudaDataType, int, const void*,
                              cudaDataType, int, const void*, void*, cudaDataType, int,
                              cublasComputeType_t, cublasGemmAlgo_t);

  template <class Function>
  static Function* find(const char* name) {
    static const std::string file = "libcublas.so." + std::to_string(CUBLAS_VER_MAJOR);
    static void* const library = [] {
      void* const own = dlopen(file.c_str(), RTLD_LAZY);
      // These functions are the same there, so a build with CUDA 12 serves a machine with 13.
      return own != nullptr ? own : dlopen("libcublas.so.13", RTLD_LAZY);
    }();
    void* const function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) {
      throw Unsupported{"it needs cuBLAS: install " + file + ", or add it to LD_LIBRARY_PATH"};
    }
    return reinterpret_cast<Function*>(function);
  }

  static void check(cublasStatus_t status) {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    const std::string reason = std::string{"cuBLAS: "} + find<decltype(cublasGetStatusString)>(
                                                             "cublasGetStatusString")(status);
    if (status == CUBLAS_STATUS_NOT_SUPPORTED || status == CUBLAS_STATUS_ARCH_MISMATCH ||
        status == CUBLAS_STATUS_ALLOC_FAILED) {
      throw Unsupported{reason};
    }
    throw std::runtime_error{reason};
  }

  char* workspace_;
  Gemm* gemm_ = find<Gemm>("cublasGemmEx");
  std::unique_ptr<cublasContext, decltype(&cublasDestroy_v2)> handle_{
      nullptr, find<decltype(cublasDestroy_v2)>("cublasDestroy_v2")};
};

}  // namespace smscale
