"""A script that writes each photo's mask and overlay. `seg predict` also measures and reports."""

from serve import given

from pathlib import Path

import numpy as np
import torch
from PIL import Image

from models import MODELS

model = MODELS[given.model](1)
model.load_state_dict(torch.load(given.weights))
model = model.eval().to(memory_format=torch.channels_last)
source, out = Path(given.input), Path(given.out)
out.mkdir()
for path in source.iterdir() if source.is_dir() else [source]:
    photo = np.array(Image.open(path).convert("RGB"))
    with torch.inference_mode():
        found = (model(torch.from_numpy(photo)[None].permute(0, 3, 1, 2) / 64 - 2)[0][0, 0] > 0).numpy()
    mask = Image.fromarray(found.astype(np.uint8))
    mask.putpalette([0, 0, 0, 255, 0, 0])
    mask.save(out / f"{path.stem}.png")
    Image.fromarray(np.where(found[..., None], photo // 2 + np.uint8([127, 0, 0]), photo)).save(out / f"{path.stem}.jpg")
