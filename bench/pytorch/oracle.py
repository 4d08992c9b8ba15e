"""What the fixtures are made of. `scripts/testing/oracle.js` holds the same formulas.

Inputs and weights come from a seeded formula, and a result is stored as a short sketch, so that the
files stay small. All is computed in float64, and laid out as TensorFlow.js has it: NHWC and HWIO.
"""

import math
import re

import numpy as np
import torch
from torch import nn

SAMPLES, PROJECTIONS = 8, 4


def formula(seed, count):
    """Numbers from -1 to 1, through MurmurHash3's finaliser."""
    h = np.arange(count, dtype=np.uint32) + np.uint32((seed + 1) * 0x9E3779B9 % 2**32)
    h = (h ^ h >> 16) * np.uint32(0x85EBCA6B)
    h = (h ^ h >> 13) * np.uint32(0xC2B2AE35)
    return (h ^ h >> 16) / 2**31 - 1


def spec(*shape, centre=0, spread=1, levels=0):
    """`levels` rounds the values to so few that they tie."""
    return {"shape": list(shape), "centre": centre, "spread": float(f"{spread:.4g}"), "levels": levels}


def values(seed, shape, centre, spread, levels):
    raw = formula(seed, math.prod(shape))
    raw = np.floor(raw * levels) / levels if levels else raw
    return torch.from_numpy((centre + spread * raw).astype(np.float32)).double().reshape(shape)


def label_values(shape, classes, ignored):
    count = math.prod(shape)
    ids = np.floor((formula(500, count) + 1) / 2 * classes)
    return torch.from_numpy(np.where((formula(501, count) + 1) / 2 < ignored, 255, ids)).long().reshape(shape)


def sketch(tensor):
    """The root mean square, some of the values, and random projections, which every value moves."""
    flat = tensor.detach().reshape(-1).numpy()
    places = np.floor((formula(900, SAMPLES) + 1) / 2 * flat.size).astype(int)
    projections = [flat @ formula(901 + k, flat.size) / math.sqrt(flat.size) for k in range(PROJECTIONS)]
    return [float(f"{x:.6g}") for x in [math.sqrt((flat**2).mean()), *flat[places], *projections]]


def nchw(x):
    return x.permute(0, 3, 1, 2).contiguous()


def nhwc(x):
    return x.permute(0, 2, 3, 1) if x.dim() == 4 else x


def variables_of(module, order=None):
    """Each weight and statistic as (tensor, the axes that give our layout, how to fill it)."""
    found = []
    for name, tensor in module.state_dict(keep_vars=True).items():
        path, _, kind = name.rpartition(".")
        if kind == "num_batches_tracked":
            continue
        transposed = isinstance(module.get_submodule(path), nn.ConvTranspose2d)
        axes = (2, 3, 1, 0) if tensor.dim() == 4 else tuple(range(tensor.dim()))
        shape = [tensor.shape[axis] for axis in axes]
        if tensor.dim() == 4:
            fill = spec(*shape, spread=math.sqrt(3 / (tensor.shape[0] if transposed else tensor[0].numel())))
        else:
            positive = tensor.dim() == 1 and kind in ("weight", "running_var", "gamma")
            fill = spec(*shape, centre=0.8 if positive else 0, spread=0.3)
        found.append((name, tensor, axes, fill))
    return [entry[1:] for entry in sorted(found, key=lambda entry: order(entry[0]) if order else 0)]


def moved_after(module, pattern, anchor):
    """An `order` that puts the names that match `pattern` after the last that starts with `anchor`."""
    names = list(module.state_dict())

    def place(name):
        match = re.match(pattern, name)
        start = match.expand(anchor) if match else name
        return max(at for at, other in enumerate(names) if other.startswith(start)) + (0.5 if match else 0)

    return place


def fill_module(module, order=None):
    """Overwrites every variable, so that parts that start at zero are tested too."""
    variables = variables_of(module.double(), order)
    for index, (tensor, axes, fill) in enumerate(variables):
        tensor.data.permute(axes).copy_(values(index + 100, **fill))
    return variables


def case(name, kind, options, inputs, forward, variables=(), labels=None, gradients=True):
    """The outputs of `forward`, and the gradients of a fixed random sum of them."""
    tensors = [values(index, **fill).requires_grad_() for index, fill in enumerate(inputs)]
    outputs = forward(*tensors, *([label_values(**labels)] if labels else []))
    outputs = outputs if isinstance(outputs, list) else [outputs]
    total = sum((y * values(800 + k, **spec(*y.shape))).sum() for k, y in enumerate(outputs))
    trainable = [(tensor, axes) for tensor, axes, _ in variables if tensor.requires_grad]
    wanted = [(tensor, tuple(range(tensor.dim()))) for tensor in tensors] + trainable if gradients else []
    found = torch.autograd.grad(total, [tensor for tensor, _ in wanted]) if wanted else []
    return {
        "name": name,
        "kind": kind,
        "options": options,
        "inputs": inputs,
        "labels": labels,
        "variables": [fill for *_, fill in variables],
        "shapes": [list(y.shape) for y in outputs],
        "outputs": [sketch(y) for y in outputs],
        "gradients": [sketch(gradient.permute(axes)) for gradient, (_, axes) in zip(found, wanted)],
        "statistics": [sketch(tensor) for tensor, *_ in variables if not tensor.requires_grad],
    }


def module_case(name, kind, options, module, *shapes, training=True, order=None, gradients=True):
    variables = fill_module(module.train(training), order)

    def forward(*inputs):
        result = module(*map(nchw, inputs))
        return [nhwc(y) for y in (result if isinstance(result, list) else [result])]

    inputs = [spec(*shape) for shape in shapes]
    return case(name, kind, options, inputs, forward, variables, gradients=gradients) | {"training": training}
