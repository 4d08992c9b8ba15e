"""Cases for @seg/losses."""

import torch

import losses
import more_losses
from oracle import case, nchw, spec


def loss_case(kind, loss, outputs, ignored, **options):
    labels = {"shape": [2, 5, 7], "classes": max(outputs, 2), "ignored": ignored}
    given = {key: torch.tensor(value).double() if isinstance(value, list) else value for key, value in options.items()}
    name = f"{kind} {options or ''} on {outputs} logits, {ignored:.0%} ignored"
    inputs = [spec(2, 5, 7, outputs, spread=4)]
    return case(name, kind, options, inputs, lambda logits, truth: loss(nchw(logits), truth, **given), labels=labels)


def cases():
    for outputs, weights in ((1, [0.2, 1.0]), (4, [0.5, 1.0, 2.0, 0.25])):
        for ignored in (0, 0.3):
            yield loss_case("crossEntropy", losses.cross_entropy, outputs, ignored)
            yield loss_case("focal", losses.focal, outputs, ignored)
            yield loss_case("dice", losses.dice, outputs, ignored)
            yield loss_case("jaccard", more_losses.jaccard, outputs, ignored)
            yield loss_case("tversky", more_losses.tversky, outputs, ignored)
            yield loss_case("ohem", losses.ohem, outputs, ignored)
            yield loss_case("lovasz", more_losses.lovasz, outputs, ignored)
            yield loss_case("clDice", more_losses.cl_dice, outputs, ignored)
        yield loss_case("crossEntropy", more_losses.smoothed_cross_entropy, outputs, 0.3, smoothing=0.1)
        yield loss_case("crossEntropy", more_losses.smoothed_cross_entropy, outputs, 0.3, smoothing=0.2, weights=weights)
        yield loss_case("tversky", more_losses.tversky, outputs, 0.3, alpha=0.9, beta=0.2, smooth=0.1)
        yield loss_case("clDice", more_losses.cl_dice, outputs, 0, alpha=1, iterations=2)
        yield loss_case("ohem", losses.ohem, outputs, 0.3, weights=weights)
        yield loss_case("ohem", losses.ohem, outputs, 0.3, threshold=0.001, least=0.25)
        yield loss_case("crossEntropy", losses.cross_entropy, outputs, 0.3, weights=weights)
        yield loss_case("focal", losses.focal, outputs, 0.3, gamma=0.5, alpha=weights)
        yield loss_case("dice", losses.dice, outputs, 0.3, smooth=0.01)
