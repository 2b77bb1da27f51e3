// A kernel that launches a kernel. Loading it changes which SMs later work gets.

__global__ void set_to_one(float* out) { out[threadIdx.x] = 1; }

__global__ void nested(float* out) { set_to_one<<<1, 256>>>(out); }
