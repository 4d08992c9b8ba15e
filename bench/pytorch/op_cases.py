"""Cases for the ops of @seg/backend."""

from functools import partial

import torch
import torch.nn.functional as F
from torchvision.ops import deform_conv2d

from oracle import case, nchw, nhwc, spec


def image_case(name, kind, options, inputs, forward):
    return case(f"{kind}: {name}", kind, options, inputs, lambda x, *rest: nhwc(forward(nchw(x), *rest)))


def conv(name, shape, size, outputs, **options):
    inputs = [spec(*shape), spec(*size, shape[3] // options.get("groups", 1), outputs), spec(outputs)]
    return image_case(name, "conv2d", options, inputs, lambda x, w, b: F.conv2d(x, w.permute(3, 2, 0, 1), b, **options))


def max_pool(name, shape, size, levels=0, ceil=False, **options):
    inputs = [spec(*shape, centre=-2, levels=levels)]
    given = {"size": size, "ceil": ceil, **options}
    return image_case(name, "maxPool", given, inputs, lambda x: F.max_pool2d(x, size, ceil_mode=ceil, **options))


def transposed(name, shape, size, outputs, **options):
    def forward(x, weight, bias):
        return F.conv_transpose2d(x, weight.permute(3, 2, 0, 1), bias, **options)

    return image_case(name, "convTranspose2d", options, [spec(*shape), spec(*size, outputs, shape[3]), spec(outputs)], forward)


def deformable(name, shape, places, spread, **options):
    def forward(x, offsets, weight, bias):
        return deform_conv2d(x, nchw(offsets), weight.permute(3, 2, 0, 1).contiguous(), bias, **options)

    inputs = [spec(*shape), spec(shape[0], *places, 18, spread=spread), spec(3, 3, shape[3], 4), spec(4)]
    return image_case(name, "deformConv2d", options, inputs, forward)


def attention(name, **options):
    inputs = [spec(3, 11, 4, spread=2), spec(3, 6, 4, spread=2), spec(3, 6, 5)]
    forward = partial(F.scaled_dot_product_attention, scale=options.get("scale"))
    return case(f"attention: {name}", "attention", options, inputs, forward)


def unpool(x, source):
    source = nchw(source)
    places = F.max_pool2d(source, 2, return_indices=True)[1]
    # The source gets a gradient of zero, and not none.
    return F.max_unpool2d(x, places, 2) + 0 * source


def adaptive_pool(name, shape, size):
    return image_case(name, "adaptiveAvgPool", {"size": size}, [spec(*shape)], lambda x: F.adaptive_avg_pool2d(x, size))


def resize(name, shape, size):
    return image_case(name, "resize", {"size": size}, [spec(*shape)], lambda x: F.interpolate(x, size, mode="bilinear"))


def batch_norm(name, shape, training, centre=0):
    channels = shape[3]
    inputs = [spec(*shape, centre=centre), spec(channels, centre=1, spread=0.5), spec(channels)]
    mean, variance = (torch.full([channels], value).double() for value in (0.25, 2.0))
    return image_case(name, "batchNorm", {"training": training}, inputs, lambda x, *w: F.batch_norm(x, mean, variance, *w, training))


def cases():
    yield conv("3×3 on odd sides", (2, 7, 9, 3), (3, 3), 5, padding=1)
    yield conv("1×1", (1, 5, 4, 6), (1, 1), 3)
    yield conv("no padding", (2, 8, 7, 2), (3, 3), 4)
    yield conv("stride 2 pads both sides", (2, 8, 10, 3), (3, 3), 4, stride=2, padding=1)
    yield conv("stride 2 on odd sides", (1, 9, 7, 3), (3, 3), 4, stride=2, padding=1)
    yield conv("1×1 with stride 2", (2, 8, 7, 4), (1, 1), 6, stride=2)
    yield conv("7×7 with stride 2", (1, 12, 13, 3), (7, 7), 4, stride=2, padding=3)
    yield conv("a non-square filter keeps its width", (2, 6, 7, 3), (3, 1), 4, padding=(1, 0))
    yield conv("a non-square filter, padded alike", (1, 6, 7, 3), (1, 3), 2, padding=1)
    yield conv("dilation 2", (2, 9, 11, 3), (3, 3), 4, dilation=2, padding=2)
    yield conv("dilation past the image", (2, 5, 7, 3), (3, 3), 4, dilation=6, padding=6)
    yield conv("dilation with a stride", (1, 11, 12, 2), (3, 3), 3, dilation=2, stride=2, padding=2)
    yield conv("one pixel", (3, 1, 1, 4), (3, 3), 2, padding=1)
    yield conv("dilation past one side only", (1, 4, 15, 2), (3, 3), 3, dilation=6, padding=6)
    yield conv("dilation of exactly the side", (1, 6, 7, 2), (3, 3), 3, dilation=6, padding=6)
    yield conv("two groups", (2, 7, 6, 4), (3, 3), 6, groups=2, padding=1)
    yield conv("depthwise", (2, 7, 9, 5), (3, 3), 5, groups=5, padding=1)
    yield conv("depthwise with stride 2", (2, 8, 9, 4), (3, 3), 4, groups=4, stride=2, padding=1)
    yield conv("depthwise keeps its dilation", (1, 9, 8, 3), (3, 3), 3, groups=3, dilation=2, padding=2)
    yield conv("depthwise with unequal strides", (1, 9, 8, 3), (3, 3), 3, groups=3, stride=(2, 1), padding=1)
    yield conv("depthwise with two filters a channel", (1, 5, 6, 3), (3, 3), 6, groups=3, padding=1)
    yield transposed("2×2 doubles", (2, 5, 3, 4), (2, 2), 3, stride=2)
    yield transposed("4×4 with padding", (1, 3, 5, 2), (4, 4), 3, stride=2, padding=1)
    yield transposed("dilated, not square", (2, 4, 5, 2), (3, 1), 3, dilation=2)
    yield deformable("small offsets", (2, 7, 6, 3), (7, 6), 1.5, padding=1)
    yield deformable("offsets far outside", (1, 5, 6, 2), (5, 6), 9, padding=1)
    yield deformable("offsets of 0, as at the start", (1, 5, 6, 2), (3, 4), 0)
    yield deformable("stride and dilation", (2, 9, 8, 3), (5, 4), 2, stride=2, dilation=2, padding=2)
    yield attention("whole")
    yield attention("in chunks", chunk=4, scale=1)
    yield adaptive_pool("cells that overlap", (2, 11, 7, 3), (4, 3))
    yield adaptive_pool("whole cells", (1, 8, 12, 3), (2, 4))
    window = {"size": 3, "stride": 2, "padding": 1}
    yield image_case("padding counts", "avgPool", window, [spec(2, 7, 8, 3)], lambda x: F.avg_pool2d(x, 3, 2, 1))
    yield image_case("odd sides", "silu", {}, [spec(2, 5, 7, 3, spread=6)], F.silu)
    yield max_pool("a last window past the edge", (2, 8, 11, 3), 3, ceil=True)
    yield max_pool("a window larger than the map", (1, 2, 3, 3), 7, ceil=True)
    yield max_pool("2×2 on odd sides", (2, 7, 9, 3), 2)
    yield max_pool("padding is not a value", (2, 7, 8, 3), 3, stride=2, padding=1)
    for name, levels in [("to each maximum", 0), ("ties go to the first", 1)]:
        yield image_case(name, "maxUnpool", {}, [spec(2, 3, 4, 5), spec(2, 6, 8, 5, levels=levels)], unpool)
    yield max_pool("ties go to the first", (2, 6, 8, 3), 2, levels=1)
    yield resize("doubling has half-pixel centres", (2, 5, 7, 3), (10, 14))
    yield resize("up by an odd factor", (1, 4, 3, 2), (11, 13))
    yield resize("down", (2, 9, 11, 3), (4, 5))
    yield resize("from one pixel", (2, 1, 1, 3), (3, 5))
    yield batch_norm("training", (3, 5, 7, 4), True)
    yield batch_norm("training on one image far from 0", (1, 5, 3, 2), True, centre=5)
    yield batch_norm("inference", (2, 5, 7, 4), False)
    yield image_case("odd sides", "relu", {}, [spec(2, 5, 7, 3)], F.relu)
    yield image_case("no gradient at 0", "relu", {}, [spec(2, 5, 7, 3, levels=2)], F.relu)
    yield case("scaleShift", "scaleShift", {}, [spec(2, 5, 7, 3), spec(3), spec(3)], lambda x, scale, shift: x * scale + shift)
