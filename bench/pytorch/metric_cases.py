"""Cases for @seg/metrics: scikit-image's thinning of random blobs."""

from scipy.ndimage import uniform_filter
from skimage.morphology import thin

from oracle import formula


def rows(mask):
    return ["".join(".#"[int(pixel)] for pixel in row) for row in mask]


def cases():
    for seed, (height, width, blur) in enumerate(((9, 14, 1), (21, 30, 3), (30, 23, 5), (28, 40, 9))):
        mask = uniform_filter(formula(seed, height * width).reshape(height, width), blur) > 0
        yield {"mask": rows(mask), "skeleton": rows(thin(mask))}
