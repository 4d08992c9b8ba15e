// npx jiti examples/metrics-alone.ts
import { Scorer } from '@seg/metrics';

const mask = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  labels: Uint8Array.from(rows.join(''), Number),
});
const truth = mask('000000', '111111', '000000');
const predicted = mask('000111', '111000', '000000');

for (const tolerance of [0, 1]) {
  const { f1 } = new Scorer(['road', 'crack'], { tolerance }).add(predicted, truth).scores();
  console.log(`F1 within ${tolerance} px: ${f1}`);
}
