# seg compare examples/papers/csa-net-comparison.yaml DATA --out runs/csa-net-comparison
title: CSA-Net beside five others
loss: dice + cross-entropy(weights=[0.2, 1])
tolerance: 2
minutes: 30
seeds: [0, 1, 2]
grid:
  model: [fcn, unet, deeplabv3+, axial-deeplab, deepcrack, csa-net]
