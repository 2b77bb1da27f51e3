"""How few SMs do four operations of a transformer need? Usage: curves.py FOLDER"""

import sys
from functools import partial

import torch
import triton
import triton.language as tl
from torch.nn.functional import scaled_dot_product_attention, silu

import smscale


@triton.jit
def swiglu_kernel(gate, up, out, size, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    g = tl.load(gate + at, mask=at < size).to(tl.float32)
    u = tl.load(up + at, mask=at < size).to(tl.float32)
    tl.store(out + at, g * tl.sigmoid(g) * u, mask=at < size)


def swiglu(gate: torch.Tensor, up: torch.Tensor, out: torch.Tensor) -> None:
    swiglu_kernel[(triton.cdiv(out.numel(), 2048),)](gate, up, out, out.numel(), BLOCK=2048)


def random(*shape: int) -> torch.Tensor:
    return torch.randn(shape, device="cuda", dtype=torch.bfloat16)


def main(folder: str) -> None:
    sweep = partial(smscale.sweep, out=folder, replace=True)

    n = 4096
    x, w = random(n, n), random(n, n)
    sweep(lambda: x @ w, flops=2 * n**3, bytes=3 * x.nbytes, label="matmul")

    batch, heads, tokens, width = 1, 32, 4096, 128
    q, k, v = (random(batch, heads, tokens, width) for _ in range(3))
    sweep(
        lambda: scaled_dot_product_attention(q, k, v, is_causal=True),
        flops=2 * batch * heads * tokens**2 * width,  # two products, of which the mask leaves half
        bytes=4 * q.nbytes,
        label="causal attention",
    )

    gate, up = random(16384, 8192), random(16384, 8192)
    sweep(lambda: gate.softmax(-1), bytes=2 * gate.nbytes, label="softmax")

    expected = (silu(gate.float()) * up).bfloat16()
    out = torch.empty_like(gate)
    sweep(
        lambda: swiglu(gate, up, out),
        bytes=3 * gate.nbytes,
        reset=lambda: out.fill_(torch.nan),  # or the check could pass on an earlier call's output
        check=lambda: torch.testing.assert_close(out, expected),
        label="SwiGLU in Triton",
    )
    print(smscale.load(folder))


if __name__ == "__main__":
    main(sys.argv[1])
