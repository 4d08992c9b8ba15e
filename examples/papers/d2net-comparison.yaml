# seg compare examples/papers/d2net-comparison.yaml DATA --out runs/d2net-comparison
title: D2Net beside six others
loss: bce + dice
rate: 0.001
minutes: 30
seeds: [0, 1, 2]
variants:
  unet: { model: unet }
  segnet: { model: segnet }
  unet++: { model: unet++ }
  res-unet: { model: res-unet, pretrained: true }
  ce-net: { model: ce-net, pretrained: true }
  deeplabv3+: { model: deeplabv3+, pretrained: true }
  d2net: { model: d2net }
