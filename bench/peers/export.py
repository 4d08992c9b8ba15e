"""Writes a network's weights, or its ONNX export and ONNX Runtime's own int8 of that."""

from serve import given

import torch

from models import MODELS

model = MODELS[given.model](1 if given.classes == 2 else given.classes).eval()
# Equal biases would be exported as one, which keeps ONNX Runtime from fusing their convolutions in int8.
for parameter in model.parameters():
    if parameter.dim() == 1:
        parameter.data += torch.rand_like(parameter) / 10
x = torch.randn(1, 3, given.height, given.width)
if hasattr(given, "weights"):
    torch.save(model.state_dict(), given.weights)
else:
    torch.onnx.export(model, x, given.file, input_names=["x"], dynamo=False, opset_version=19)

if hasattr(given, "int8"):
    from onnxruntime import quantization as Q

    class Samples(Q.CalibrationDataReader):
        def __init__(self):
            self.left = iter([{"x": x.numpy()}])

        def get_next(self):
            return next(self.left, None)

    Q.quant_pre_process(given.file, given.int8, skip_symbolic_shape=True)
    Q.quantize_static(given.int8, given.int8, Samples(), per_channel=True, reduce_range=True, activation_type=Q.QuantType.QUInt8)
