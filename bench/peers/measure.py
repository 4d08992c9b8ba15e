"""Only the centrelines with their widths, and the labelling."""

from serve import serve, test_file

import numpy as np
from PIL import Image
from skimage.measure import label
from skimage.morphology import medial_axis

mask = np.array(Image.open(test_file("masks", 0))) > 0
serve(lambda: (medial_axis(mask, return_distance=True), label(mask)))
