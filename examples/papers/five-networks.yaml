# seg compare examples/papers/five-networks.yaml DATA --out runs/five-networks
title: The five networks beside plain U-Net
minutes: 30
seeds: [0, 1, 2]
grid:
  model: [unet, unet-r, d2net, mobilevit-axial, pa-snet, csa-net]
