"""An ordinary training loop, but for one line: the range that `smscale profile` takes as a pass.

Usage: smscale profile -o out/train --range step -- python examples/pytorch/train.py
"""

import torch


def main() -> None:
    layer = torch.nn.TransformerEncoderLayer(1024, 16, 4096, batch_first=True)
    model = torch.nn.TransformerEncoder(layer, 6).cuda().bfloat16()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)
    batch = torch.randn(8, 512, 1024, device="cuda", dtype=torch.bfloat16)

    for step in range(60):
        with torch.cuda.nvtx.range("step"):
            optimizer.zero_grad()
            loss = (model(batch) - batch).square().mean()
            loss.backward()
            optimizer.step()
        print(step, loss.item())


if __name__ == "__main__":
    main()
