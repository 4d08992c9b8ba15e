"""Cases for the encoders of @seg/models: timm's own features, from weights under timm's names."""

import math

import timm
import torch

from oracle import nchw, nhwc, sketch, spec, values

RESNET = ["act1", "layer1", "layer2", "layer3", "layer4"]
MOBILEVIT = [f"stages.{level}" for level in range(5)]
ENCODERS = {
    "resnet18": ("resnet18.a1_in1k", RESNET),
    "resnet34": ("resnet34.a1_in1k", RESNET),
    "resnet50": ("resnet50.a1_in1k", RESNET),
    "mobilenet-v2": ("mobilenetv2_100.ra_in1k", [f"blocks.{group}" for group in (0, 1, 2, 4, 6)]),
    **{f"mobilevit-{size}": (f"mobilevit_{size}.cvnets_in1k", MOBILEVIT) for size in ("xxs", "xs", "s")},
}


def features(name, model, channels=3):
    image, maps = spec(1, 64, 96, channels), []
    for path in ENCODERS[name][1]:
        model.get_submodule(path).register_forward_hook(lambda _module, _inputs, y: maps.append(nhwc(y).clone()))
    with torch.no_grad():
        model.double().eval()(nchw(values(0, **image)))
    return {"name": name, "image": image, "shapes": [list(y.shape) for y in maps], "features": [sketch(y) for y in maps]}


def fill_of(name, shape):
    if len(shape) > 1:
        return spec(*shape, spread=1 / math.sqrt(math.prod(shape[1:])))
    return spec(*shape, centre=1 if name.endswith(("weight", "running_var")) else 0, spread=0.25)


def cases():
    for name, (timm_name, _) in ENCODERS.items():
        model = timm.create_model(timm_name, num_classes=2)
        weights = {key: tensor for key, tensor in model.state_dict().items() if tensor.dim()}
        for index, (key, tensor) in enumerate(weights.items()):
            tensor.copy_(values(index, **fill_of(key, tensor.shape)))
        yield features(name, model) | {"weights": {key: list(tensor.shape) for key, tensor in weights.items()}}
