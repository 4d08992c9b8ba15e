# seg compare examples/papers/unet-r-ablation.yaml DATA --out runs/unet-r-ablation
title: U-Net-R's five losses, and plain U-Net
model: unet-r
minutes: 30
seeds: [0, 1, 2]
variants:
  L0 cross-entropy: { loss: bce }
  L1 focal: { loss: focal }
  L2 weighted cross-entropy: { loss: cross-entropy(weights=complement) }
  L3 Dice and cross-entropy on every level: { loss: dice + cross-entropy, set: { auxiliary: true } }
  L4 Dice and focal: { loss: dice + 0.5*focal }
  L4 on plain U-Net: { model: unet, loss: dice + 0.5*focal }
