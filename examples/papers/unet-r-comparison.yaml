# seg compare examples/papers/unet-r-comparison.yaml DATA --out runs/unet-r-comparison
title: U-Net-R beside U-Net and SegNet
loss: dice + 0.5*focal
minutes: 30
seeds: [0, 1, 2]
grid:
  model: [unet, segnet, unet-r]
