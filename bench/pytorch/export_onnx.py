"""Write the networks that export as ONNX, for timing: `python export_onnx.py FOLDER`."""

import sys

import torch

from models import MODELS

for name, size, outputs in (("unet-r", 256, 1), ("d2net", 256, 1), ("mobilevit-axial", 512, 6), ("pa-snet", 512, 19)):
    model = MODELS[name](outputs).eval()
    for parameter in model.parameters():
        # Weights that repeat take as long to run as any, and compress to almost nothing.
        values = parameter.data.view(-1)
        values.copy_(values[torch.arange(len(values)) % 251])
    x = torch.randn(1, 3, size, size)
    torch.onnx.export(model, x, f"{sys.argv[1]}/{name}.onnx", input_names=["x"], dynamo=False, opset_version=19)
