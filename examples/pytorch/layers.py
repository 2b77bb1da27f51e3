"""Which layers of a transformer can spare SMs? Usage: layers.py FOLDER"""

import sys

import torch

import smscale


def main(folder: str) -> None:
    layer = torch.nn.TransformerEncoderLayer(4096, 32, 14336, dropout=0, batch_first=True)
    model = torch.nn.TransformerEncoder(layer, 4).cuda().bfloat16()
    tokens = torch.randn(1, 16, 4096, device="cuda", dtype=torch.bfloat16)

    with torch.no_grad():
        result = smscale.profile(lambda: model(tokens), ranges=model, out=folder, replace=True)
    print(result.ranges())
    print("SMs for 95% of its speed, by the wall clock:", result.sms_for(0.95) or "unknown")
    print("SMs for its kernels alone:", result.kernels_sms_for(0.95))


if __name__ == "__main__":
    main(sys.argv[1])
