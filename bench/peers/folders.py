"""The least that a script must do for `seg measure` or `seg score` of a folder."""

from serve import given

from pathlib import Path

import numpy as np
from PIL import Image

for path in Path(given.masks).iterdir():
    mask = np.array(Image.open(path))
    if given.command == "score":
        np.bincount((2 * mask + np.array(Image.open(path))).ravel(), minlength=4)
    else:
        from skimage.measure import label
        from skimage.morphology import medial_axis

        medial_axis(mask > 0, return_distance=True), label(mask)
