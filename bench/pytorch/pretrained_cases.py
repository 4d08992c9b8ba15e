"""timm's features with its real ImageNet weights, which this downloads."""

import timm

from encoder_cases import ENCODERS, features


def cases():
    for name, channels in (("resnet18", 3), ("resnet18", 1), ("resnet18", 4), ("resnet34", 3), ("resnet50", 3), ("mobilenet-v2", 3)):
        yield features(name, timm.create_model(ENCODERS[name][0], pretrained=True, in_chans=channels), channels)
