# seg compare examples/papers/pa-snet-ablation.yaml DATA --out runs/pa-snet-ablation
title: PA-SNet, a part at a time
model: pa-snet
loss: cross-entropy(weights=inverse-sqrt)
minutes: 30
seeds: [0, 1, 2]
variants:
  plain STDC: { set: { aspp: none, residuals: false } }
  with PA-ASPP: { set: { residuals: false } }
  and residuals: {}
  and OHEM: { loss: ohem(weights=inverse-sqrt) }
