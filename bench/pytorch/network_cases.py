"""Cases for the networks of @seg/models."""

from layer_cases import attention_then_mix
from models import MODELS
from oracle import module_case, moved_after


def order_of(name, module):
    """Our networks keep some parts in other fields, and so list their variables in another order."""
    if name == "csa-net":
        return finest_head_first
    patterns = {"d2net": r".*\.(near|far)\.", "pa-snet": r".*\.shortcut\."}
    return moved_after(module, patterns[name], "encoder.") if name in patterns else attention_then_mix(module)


def finest_head_first(name):
    return 4 - int(name.split(".")[1]) if name.startswith("heads.") else 0


def network(name, outputs, shape, training):
    module = MODELS[name](outputs)
    title = f"{name} in {'training' if training else 'inference'}"
    options = {"training": training, "gradients": training, "order": order_of(name, module)}
    found = module_case(title, name, {"outputs": outputs}, module, shape, **options)
    return found | {"parameters": sum(p.numel() for p in module.parameters())}


def cases():
    for name, outputs, side in (("unet-r", 1, 16), ("csa-net", 1, 16), ("d2net", 1, 32), ("mobilevit-axial", 6, 32), ("pa-snet", 19, 32)):
        wide, tall = (2 * side, 3 * side), (3 * side, 2 * side)
        # On the wide image, d2net has a deep ReLU so near 0 that PyTorch's own float32 is a third off.
        yield network(name, outputs, (2, *(tall if name == "d2net" else wide), 3), True)
        yield network(name, outputs, (1, *tall, 3), False)
