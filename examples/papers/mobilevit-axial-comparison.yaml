# seg compare examples/papers/mobilevit-axial-comparison.yaml DATA --out runs/mobilevit-axial-comparison
title: MobileViT with axial attention beside five others
loss: ohem
head-weights: [1, 0.4]
size: 256
batch: 4
rate: 0.002
minutes: 30
seeds: [0, 1, 2]
grid:
  model: [pspnet, liteseg, bisenet-v2, deeplabv3+, mobilevit, mobilevit-axial]
