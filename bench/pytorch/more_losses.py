"""Losses that the five papers do not use, each stated as its own authors state it."""

import torch
import torch.nn.functional as F

from losses import IGNORE, dice, valid_pixels


def smoothed_cross_entropy(logits, labels, smoothing, weights=None):
    return F.cross_entropy(*valid_pixels(logits, labels), weights, label_smoothing=smoothing)


def scored_classes(logits, labels):
    """Probabilities and truth as [pixels, classes]; for one logit, the foreground's alone."""
    log_p, labels = valid_pixels(logits, labels)
    first = int(logits.shape[1] == 1)
    return log_p.exp()[:, first:], F.one_hot(labels, log_p.shape[1]).double()[:, first:]


def tversky(logits, labels, alpha=0.3, beta=0.7, smooth=1.0):
    p, t = scored_classes(logits, labels)
    hits, false, missed = (p * t).sum(0), (p * (1 - t)).sum(0), ((1 - p) * t).sum(0)
    return 1 - ((hits + smooth) / (hits + alpha * false + beta * missed + smooth)).mean()


def jaccard(logits, labels, smooth=1.0):
    p, t = scored_classes(logits, labels)
    return 1 - (((p * t).sum(0) + smooth) / ((p + t - p * t).sum(0) + smooth)).mean()


def lovasz(logits, labels):
    losses = []
    for p, t in zip(*(x.T for x in scored_classes(logits, labels))):
        errors, order = (t - p).abs().sort(descending=True)
        steps = 1 - (t.sum() - t[order].cumsum(0)) / (t.sum() + (1 - t[order]).cumsum(0))
        if t.any() or logits.shape[1] == 1:
            losses.append(errors @ steps.diff(prepend=steps.new_zeros(1)))
    return torch.stack(losses).mean()


def soft_skeleton(x, iterations):
    def erode(x):
        down, across = -F.max_pool2d(-x, (3, 1), 1, (1, 0)), -F.max_pool2d(-x, (1, 3), 1, (0, 1))
        return torch.minimum(down, across)

    def ridge(x):
        return (x - F.max_pool2d(erode(x), 3, 1, 1)).relu()

    skeleton = ridge(x)
    for _ in range(iterations):
        x = erode(x)
        skeleton = skeleton + (ridge(x) - skeleton * ridge(x)).relu()
    return skeleton


def cl_dice(logits, labels, iterations=5, alpha=0.5, smooth=1.0):
    valid, binary = (labels != IGNORE)[:, None], logits.shape[1] == 1
    p = (logits.sigmoid() if binary else logits.softmax(1)) * valid
    t = (labels[:, None] == (1 if binary else torch.arange(logits.shape[1])[:, None, None])).double()

    def inside(marked, other):
        skeleton = soft_skeleton(marked, iterations)
        return ((skeleton * other).sum((0, 2, 3)) + smooth) / (skeleton.sum((0, 2, 3)) + smooth)

    precision, recall = inside(p, t), inside(t, p)
    return (1 - alpha) * dice(logits, labels, smooth) + alpha * (1 - (2 * precision * recall / (precision + recall)).mean())
