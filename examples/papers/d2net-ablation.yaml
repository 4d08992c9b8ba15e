# seg compare examples/papers/d2net-ablation.yaml DATA --out runs/d2net-ablation
title: D2Net's two modules
model: d2net
loss: bce + dice
minutes: 30
seeds: [0, 1, 2]
variants:
  neither: { set: { dilated: false, pooling: none } }
  dilated: { set: { pooling: none } }
  joined pooling: { set: { dilated: false, pooling: concat } }
  dynamic pooling: { set: { dilated: false } }
  both: {}
