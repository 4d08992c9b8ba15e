"""The pipelines of augment.js in albumentations. Cropping first is its fastest order."""

from serve import given, serve, test_file

import albumentations as A
import cv2
import numpy as np
from PIL import Image

cv2.setNumThreads(1)
side = getattr(given, "side", 1)
image, mask = cv2.imread(test_file("images", 0)), np.array(Image.open(test_file("masks", 0)))

edges = {"border_mode": cv2.BORDER_REFLECT, "p": 1}
turns = [A.RandomCrop(side, side), A.D4(), A.RandomBrightnessContrast(p=1)]
affine = [*turns, A.Affine(scale=(1 / 1.5, 1.5), rotate=(-30, 30), keep_ratio=True, **edges)]
everything = [
    *affine,
    A.ElasticTransform(alpha=10, sigma=32, approximate=True, **edges),
    A.RandomGridShuffle(p=1),
    A.RandomShadow(num_shadows_limit=(1, 1), p=1),
    A.HueSaturationValue(10, 0, 0, p=1),
    A.GaussianBlur(sigma_limit=(0.1, 1.5), p=1),
    A.RandomGamma(p=1),
    A.GaussNoise(std_range=(0, 0.05), p=1),
]

if given.steps == "decode":
    serve(lambda: cv2.imread(test_file("images", 0)))
else:
    pipeline = A.Compose({"turns": turns, "affine": affine, "all": everything}[given.steps], seed=0)
    serve(lambda: [pipeline(image=image, mask=mask) for _ in range(20)])
