# seg compare examples/papers/pa-snet-comparison.yaml DATA --out runs/pa-snet-comparison
title: PA-SNet beside its light peers
loss: ohem(weights=inverse-sqrt)
head-weights: [1, 0.4]
size: 256
batch: 4
rate: 0.002
minutes: 30
seeds: [0, 1, 2]
grid:
  model: [stdc-seg, ddrnet, pa-snet]
