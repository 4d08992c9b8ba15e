"""A loss and its gradient: PyTorch's own cross-entropy, and the oracle's forms of the others."""

from serve import given, serve

import torch
import torch.nn.functional as F

import losses
import more_losses

batch, height, width, outputs = given.shape
logits = torch.randn(batch, outputs, height, width, requires_grad=True)
labels = torch.randint(max(outputs, 2), (batch, height, width))


def cross_entropy(scores, truth):
    return F.cross_entropy(scores, truth) if outputs > 1 else F.binary_cross_entropy_with_logits(scores[:, 0], truth.float())


loss = {**vars(losses), **vars(more_losses), "cross_entropy": cross_entropy}[given.loss.replace("-", "_")]
serve(lambda: torch.autograd.grad(loss(logits, labels), logits))
