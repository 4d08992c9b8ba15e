model: light-unet
set: { width: 1 }
size: 32
batch: 2
steps: 2
grid: { loss: [dice] }
