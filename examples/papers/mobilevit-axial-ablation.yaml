# seg compare examples/papers/mobilevit-axial-ablation.yaml DATA --out runs/mobilevit-axial-ablation
title: Axial attention and strip-pooled ASPP in MobileViT
model: mobilevit-axial
loss: ohem
head-weights: [1, 0.4]
minutes: 30
seeds: [0, 1, 2]
grid:
  set:
    attention: [transformer, axial]
    aspp: [none, strip]
