#include <cmath>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct BankConflicts {
  static Description describe() {
    return {.name = "bank-conflicts",
            .summary = "multiply-adds, each of which reads shared memory",
            .parameters = {
                parameter::count("ways", 1, "lanes of a warp that share a bank").between(1, banks),
                parameter::count("items", 1 << 24, "results, of 256 reads each")}};
  }

  static constexpr unsigned banks = 32;
  static constexpr unsigned reads = 256;
  static constexpr unsigned table_size = banks * banks + reads;
  unsigned ways;
  std::uint64_t items;
  const float* table;
  float* out;

  explicit BankConflicts(Context& context)
      : ways{static_cast<unsigned>(context.count("ways"))},
        items{context.count("items")},
        table{random_floats(context, table_size)},
        out{context.output<float>(items)} {}

  Work work() const {
    return {.bytes = sizeof(float) * items, .flops = checked_product(2 * reads, items)};
  }

  /// Each group of `ways` lanes reads different words of one bank.
  __host__ __device__ float fold(const float* words, std::uint64_t item) const {
    const auto lane = static_cast<unsigned>(item % banks);
    words += lane % ways * banks + lane / ways;
    auto x = static_cast<float>(static_cast<unsigned>(item % 65536));
    for (unsigned i = 0; i < reads; ++i) x = fmaf(x, 1 - 1.0F / 1024, words[i]);
    return x;
  }

  __device__ void operator()(Tile tile) const {
    __shared__ float words[table_size];
    for (unsigned i = threadIdx.x; i < table_size; i += blockDim.x) words[i] = table[i];
    __syncthreads();
    const std::uint64_t item = tile.begin + threadIdx.x;
    if (item < tile.end()) out[item] = fold(words, item);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == fold(table, i); }
};

}  // namespace

SMSCALE_WORKLOAD(BankConflicts);
