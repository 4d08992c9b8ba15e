"""A training step is forward, cross-entropy on every head, backward and Adam. Inference is one image."""

from serve import given, serve

import ctypes
import sys

import torch
import torch.nn.functional as F

from models import MODELS

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4

layout, outputs = getattr(torch, given.layout), 1 if given.classes == 2 else given.classes
device = getattr(given, "device", "cpu")
torch.backends.cudnn.benchmark = True
model = MODELS[given.model](outputs).to(device, memory_format=layout)
model = torch.compile(model) if hasattr(given, "compile") else model
batch = given.batch if given.mode == "train" else 1
x = torch.randn(batch, 3, given.height, given.width).to(memory_format=layout)
y = torch.randint(given.classes, (batch, given.height, given.width))


def loss(logits, y):
    return F.cross_entropy(logits, y) if outputs > 1 else F.binary_cross_entropy_with_logits(logits[:, 0], y.float())


def step():
    optimizer.zero_grad()
    labels = y.to(device)
    total = sum(loss(logits, labels) for logits in model(x.to(device)))
    total.backward()
    optimizer.step()
    total.item()


if given.mode == "train":
    optimizer = torch.optim.Adam(model.parameters())
    serve(step)
else:
    # glibc would unmap each large array, and fault it in again on every run.
    if sys.platform == "linux":
        for setting, value in ((M_MMAP_MAX, 0), (M_TRIM_THRESHOLD, 2**31 - 1)):
            ctypes.CDLL(None).mallopt(setting, value)
    model.eval()
    with torch.inference_mode():
        serve(lambda: model(x.to(device))[0].cpu())
