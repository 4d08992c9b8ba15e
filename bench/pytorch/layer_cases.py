"""Cases for @seg/layers."""

from torch import nn
from torchvision.models import mobilenetv2, resnet

import layers as L
import models
import more_layers as M
from oracle import module_case, moved_after


def layer(kind, arguments, module, *shapes, **options):
    name = f"{kind}{arguments}" + ("" if options.get("training", True) else " in inference")
    return module_case(name, kind, arguments, module, *shapes, **options)


def attention_then_mix(module):
    return moved_after(module, r"(.*)mix\.(\d+)\.", r"\1attend.\2.")


def convolutions(image):
    yield layer("Conv2d", [4, 6], nn.Conv2d(4, 6, 3, padding=1), image)
    yield layer("Conv2d", [4, 6, {"size": [1, 3], "stride": 2}], nn.Conv2d(4, 6, (1, 3), 2, (0, 1)), image)
    yield layer("Conv2d", [4, 6, {"groups": 2}], nn.Conv2d(4, 6, 3, padding=1, groups=2), image)
    separable = nn.Sequential(nn.Conv2d(4, 4, 3, 2, 1, groups=4, bias=False), nn.Conv2d(4, 6, 1))
    yield layer("SeparableConv2d", [4, 6, {"stride": 2}], separable, image)
    yield layer("ConvTranspose2d", [4, 6], nn.ConvTranspose2d(4, 6, 2, 2), image)
    yield layer("DeformableConv2d", [4, 6, {"bias": False}], L.Deformable(4, 6), image)
    yield layer("ConvBlock", [4, 6, {"dilation": 2}], L.conv_block(4, 6, dilation=2), image)
    yield layer("DeconvBlock", [4, 6], models.deconv_block(4, 6), image)
    for size in [3, 4]:
        raising = nn.ConvTranspose2d(4, 6, size, 2, 1, output_padding=size % 2, bias=False)
        block = nn.Sequential(raising, nn.BatchNorm2d(6), nn.ReLU())
        yield layer("TransposedBlock", [4, 6, {"size": size}], block, image)


def norms_and_blocks(image):
    yield layer("BatchNorm", [4], nn.BatchNorm2d(4), image)
    yield layer("BatchNorm", [4], nn.BatchNorm2d(4), image, training=False)
    yield layer("GroupNorm", [4, 2], nn.GroupNorm(2, 4), image)
    yield layer("LayerNorm", [4], M.ChannelsLast(nn.LayerNorm(4)), image)
    yield layer("ResidualBlock", [4, 4], L.Residual(4, 4), image)
    yield layer("ResidualBlock", [4, 6, {"first": True}], L.Residual(4, 6, first=True), image)
    yield layer("ResidualBlock", [4, 4, {"deformable": True}], L.Residual(4, 4, deformable=True), image)
    yield layer("ResNetBlock", [4, 4], resnet.BasicBlock(4, 4), image)
    bottleneck = resnet.Bottleneck(4, 2, 2, L.conv_block(4, 8, 1, 2, act=None))
    yield layer("ResNetBlock", [4, 8, {"stride": 2, "bottleneck": True}], bottleneck, image)
    yield layer("InvertedResidual", [4, 4], L.InvertedResidual(4, 4), image)
    options = {"stride": 2, "expansion": 6, "activation": "relu6"}
    yield layer("InvertedResidual", [4, 6, options], mobilenetv2.InvertedResidual(4, 6, 2, 6), image)
    yield layer("StdcModule", [4, 16], L.StdcModule(4, 16), image)
    yield layer("StdcModule", [4, 16, {"stride": 2}], L.StdcModule(4, 16, 2), image)
    yield layer("ActivatedHead", [4, 2], models.activated_head(4, 2), image)


def attentions(image):
    yield layer("RelativeAttention", [16], M.SelfAttention(16, 16), image)
    yield layer("RelativeAttention", [16, {"grid": "all"}], M.SelfAttention(16, 16, grid=64), image)
    across = {"sourceChannels": 6, "grid": 3, "heads": 2}
    yield layer("RelativeAttention", [16, across], L.RelativeAttention(16, 6, 2, 3), image, (2, 4, 5, 6))
    yield layer("AxialAttention", [16, "height"], L.AxialAttention(16, "height"), image)
    yield layer("AxialAttention", [16, "width", {"reach": 3, "heads": 2}], L.AxialAttention(16, "width", 2, 3), image)
    yield layer("PositionAttention", [16], L.PositionAttention(16), image)
    yield layer("AttentionRefinement", [16, 6], L.AttentionRefinement(16, 6), image)
    yield layer("TransformerDecoder", [6, 8], models.TransformerDecoder(6, 8), (2, 5, 3, 6), (2, 10, 6, 8))
    yield layer("TransformerLayer", [16], M.transformer_layer(16), image)
    block = L.AxialMobileVitBlock(16, 8, 2)
    yield layer("MobileVitBlock", [16, {"width": 8, "depth": 2, "attention": "axial"}], block, image, order=attention_then_mix(block))


def contexts(image):
    yield layer("StripPooling", [4], L.StripPooling(4), image)
    yield layer("Aspp", [4, 6], M.Aspp(4, 6), image)
    yield layer("Aspp", [4, 4, {"form": "strip"}], L.StripAspp(4), image)
    yield layer("Aspp", [4, 8, {"form": "position"}], L.PositionAspp(4, 8), image)
    yield layer("DualDilated", [4], L.DualDilated(4), image)
    yield layer("MultiKernelPooling", [4], L.DynamicMultiKernelPooling(4), image)
    yield layer("MultiKernelPooling", [4, {"fusion": "concat"}], M.ConcatPooling(4), image)


def cases():
    yield from convolutions((2, 7, 9, 4))
    yield from norms_and_blocks((2, 7, 9, 4))
    yield from attentions((2, 11, 7, 16))
    yield from contexts((2, 7, 19, 4))
