"""Each metric's counts for both classes of one image, as its usual Python form has them."""

from serve import given, serve, test_file

import cv2
import numpy as np
from PIL import Image
from skimage.morphology import skeletonize

found, truth = (np.array(Image.open(test_file("masks", index))) for index in (0, 1))
probabilities = np.random.rand(*truth.shape).astype(np.float32)
DISC = np.uint8(np.hypot(*np.mgrid[-2:3, -2:3]) <= 2)
BAND = round(0.02 * np.hypot(*truth.shape))


def by_class(count):
    return lambda: [count(np.uint8(found == label), np.uint8(truth == label)) for label in (0, 1)]


def band(mask):
    return mask - cv2.erode(mask, np.ones((3, 3), np.uint8), iterations=BAND, borderValue=0)


def boundary(a, b):
    a, b = band(a), band(b)
    return np.count_nonzero(a & b), np.count_nonzero(a | b)


def both_ways(reach):
    return by_class(lambda a, b: (np.count_nonzero(reach(a) & b), np.count_nonzero(reach(b) & a)))


WORK = {
    "confusion": lambda: np.bincount((2 * truth + found).ravel(), minlength=4),
    "tolerance": both_ways(lambda mask: cv2.dilate(mask, DISC)),
    "boundary": by_class(boundary),
    "cl-dice": lambda: [np.count_nonzero(skeletonize(a > 0) & b) for a, b in ((found, truth), (truth, found))],
    "curve": lambda: np.bincount((2 * (100 * probabilities).astype(np.uint8) + truth).ravel(), minlength=200),
}
serve(WORK[given.metric])
