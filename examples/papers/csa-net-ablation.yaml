# seg compare examples/papers/csa-net-ablation.yaml DATA --out runs/csa-net-ablation
title: CSA-Net's modules and losses
model: csa-net
loss: dice + cross-entropy(weights=[0.2, 1])
tolerance: 2
head-weights: [1, 0.75, 0.5, 0.25]
minutes: 30
seeds: [0, 1, 2]
variants:
  plain convolution: { set: { deformable: false } }
  no self-attention: { set: { selfAttention: false } }
  no axial attention: { set: { axialAttention: false } }
  bilinear decoder: { set: { decoder: bilinear } }
  last level, cross-entropy: { set: { auxiliary: false }, loss: 'cross-entropy(weights=[0.2, 1])' }
  last level, with Dice: { set: { auxiliary: false } }
  every level, cross-entropy: { loss: 'cross-entropy(weights=[0.2, 1])' }
  whole: {}
