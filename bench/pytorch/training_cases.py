"""Cases for @seg/train: how three steps of each optimiser change U-Net-R."""

import torch

import losses
from models import UNetR
from oracle import fill_module, label_values, nchw, sketch, spec, values

RATE_FACTORS = (1, 0.5, 2)


def three_steps(kind, optimizer, rate, weight_decay, **options):
    model = UNetR(1)
    variables = fill_module(model)
    before = [tensor.detach().clone() for tensor, *_ in variables]
    optimizer = optimizer(model.parameters(), weight_decay=weight_decay, **options)
    images, labels = spec(2, 32, 48, 3), {"shape": [2, 32, 48], "classes": 2, "ignored": 0.1}
    truth, seen = label_values(**labels), []
    for step, factor in enumerate(RATE_FACTORS):
        optimizer.param_groups[0]["lr"] = rate * factor
        optimizer.zero_grad()
        [logits] = model(nchw(values(step, **images)))
        loss = losses.cross_entropy(logits, truth) + losses.dice(logits, truth)
        loss.backward()
        optimizer.step()
        seen.append(loss.item())
    return {
        "kind": kind,
        "options": {"weightDecay": weight_decay},
        "rates": [rate * factor for factor in RATE_FACTORS],
        "images": images,
        "labels": labels,
        "variables": [fill for *_, fill in variables],
        "losses": seen,
        "changes": [sketch((tensor - start).permute(axes)) for (tensor, axes, _), start in zip(variables, before)],
    }


def cases():
    yield three_steps("sgd", torch.optim.SGD, 0.01, 0.01, momentum=0.9)
    yield three_steps("adam", torch.optim.Adam, 1e-5, 0.01)
    yield three_steps("adamW", torch.optim.AdamW, 1e-5, 10)
