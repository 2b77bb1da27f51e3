// Confines an ordinary cuBLAS call to a quarter of the SMs, and checks its result and the hold.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <cublas_v2.h>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

namespace {

using namespace smscale;

constexpr std::size_t n = 512;
using Matrix = std::vector<float>;  // n by n, column by column

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error{otherwise};
}

void cublas_check(cublasStatus_t status) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw std::runtime_error{std::string{"cuBLAS: "} + cublasGetStatusString(status)};
}

/// Small whole numbers, so that sums are exact in any order.
Matrix sample_matrix() {
  Matrix a(n * n);
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = static_cast<float>(i % 7);
  return a;
}

Matrix square_on_host(const Matrix& a) {
  Matrix square(n * n);
  for (std::size_t column = 0; column < n; ++column) {
    for (std::size_t k = 0; k < n; ++k) {
      for (std::size_t row = 0; row < n; ++row) {
        square[(column * n) + row] += a[(k * n) + row] * a[(column * n) + k];
      }
    }
  }
  return square;
}

void square_under_a_hold() {
  const Topology topology = Topology::discover();
  // Packed, since cuBLAS may launch clusters, and each must fit one GPC.
  const SmSet sms = topology.pick(std::max(1, topology.all().size() / 4), Placement::packed);

  const Stream stream;
  const Matrix matrix = sample_matrix();
  const DeviceArray<float> a{n * n};
  const DeviceArray<float> square{n * n};
  a.upload(matrix, stream);

  cublasHandle_t handle = nullptr;
  cublas_check(cublasCreate(&handle));
  const std::unique_ptr<cublasContext, decltype(&cublasDestroy)> owner{handle, cublasDestroy};
  cublas_check(cublasSetStream(handle, stream));
  const auto multiply = [&] {
    const float one = 1;
    const float zero = 0;
    cublas_check(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a.data(), n, a.data(),
                             n, &zero, square.data(), n));
    stream.wait();
  };

  // A kernel's first launch would wait for the hold to end, so these come before it.
  const Census census;
  multiply();
  square.zero(stream);
  stream.wait();

  Hold hold{sms};
  const SmSet open = census.take(stream);
  multiply();
  require(hold.release(), "the hold ended early, so cuBLAS may have had the whole GPU");

  require(open == sms, "the SMs that were open are not the chosen ones");
  require(square.download(stream) == square_on_host(matrix), "the result is wrong");

  std::cout << "cuBLAS ran with " << open.size() << " of " << topology.all().size()
            << " SMs open, and the result is right\n";
}

}  // namespace

int main() {
  int gpus = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&gpus); status != cudaSuccess) {
    std::cerr << "this example needs an NVIDIA GPU and its driver: " << cudaGetErrorString(status)
              << '\n';
    return 3;
  }
  try {
    square_under_a_hold();
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
