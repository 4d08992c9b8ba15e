"""Blocks that the five reference networks do not hold, from torchvision's and timm's own classes."""

import torch
import torch.nn.functional as F
from timm.models.vision_transformer import Block
from torch import nn

import layers as L


class ChannelsLast(nn.Module):
    """Runs a module of [N, pixels, C] on a map."""

    def __init__(self, inner):
        super().__init__()
        self.inner = inner

    def forward(self, x):
        return self.inner(x.flatten(2).transpose(1, 2)).transpose(1, 2).reshape(x.shape)


class PointwiseLinear(nn.Conv2d):
    """A linear layer whose weights are laid out as a 1×1 convolution's."""

    def __init__(self, linear):
        super().__init__(linear.in_features, linear.out_features, 1)

    def forward(self, x):
        return F.linear(x, self.weight.flatten(1), self.bias)


def transformer_layer(channels):
    block = Block(channels, 4, mlp_ratio=2, qkv_bias=True, act_layer=nn.SiLU, norm_layer=nn.LayerNorm)
    for parent in list(block.modules()):
        for name, child in parent.named_children():
            if isinstance(child, nn.Linear):
                setattr(parent, name, PointwiseLinear(child))
    return ChannelsLast(block)


class Aspp(nn.Module):
    def __init__(self, cin, c):
        super().__init__()
        self.branches = nn.ModuleList([L.conv_block(cin, c, 1), *(L.conv_block(cin, c, dilation=r) for r in L.RATES)])
        self.pool, self.project = nn.Conv2d(cin, c, 1), L.conv_block(5 * c, c, 1)

    def forward(self, x):
        parts = [f(x) for f in self.branches]
        return self.project(torch.cat([*parts, self.pool(L.global_mean(x)).relu().expand_as(parts[0])], 1))


class ConcatPooling(nn.Module):
    SIZES = L.DynamicMultiKernelPooling.SIZES

    def __init__(self, channels):
        super().__init__()
        self.reduce = nn.ModuleList(nn.Conv2d(channels, 1, 1) for _ in self.SIZES)

    def forward(self, x):
        return torch.cat([*(L.resize(f(F.max_pool2d(x, s, ceil_mode=True)), x) for f, s in zip(self.reduce, self.SIZES)), x], 1)


class SelfAttention(L.RelativeAttention):
    def forward(self, x):
        return super().forward(x, x)
