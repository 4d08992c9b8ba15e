import type { ClassInfo } from '@seg/data';
import { markup, page, swatch, table, type Html } from '@seg/data/html';
import { formatScore, type Scores } from '@seg/metrics';
import type { Model } from '@seg/models';
import type { FitResult } from '../../fit.js';
import { describePlan, type Plan } from '../../plan.js';
import type { LogEntry } from '../log.js';
import { charts } from './charts.js';
import { samples } from './samples.js';

const STYLE = '.grid { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem }';

export interface Report {
  title: string;
  model: Model;
  plan: Plan;
  result: FitResult;
  log: LogEntry[];
}

function classTable({ classes: scored }: Scores, classes: ClassInfo[]): Html {
  const rows = scored.map(({ name, precision, recall, f1, iou }, label) => [
    markup`${swatch(classes[label].color)}${name}`,
    ...[precision, recall, f1, iou].map(formatScore),
  ]);
  return table(rows, ['Class', 'Precision', 'Recall', 'F1', 'IoU']);
}

function plainly(value: unknown): string {
  if (Array.isArray(value)) return value.join(' × ');
  if (typeof value !== 'object' || !value) return String(value);
  return Object.entries(value)
    .map(([key, part]) => `${key} ${plainly(part)}`)
    .join(', ');
}

/** One page that needs no other file and no network. */
export async function renderReport(report: Report): Promise<string> {
  const { title, model, plan, log } = report;
  const { steps, seconds, best, interrupted } = report.result;
  const { architecture, options, classes } = model.settings;
  const scoreName = classes.length === 2 ? 'IoU' : 'mean IoU';
  const settings = { architecture, options, budget: plan.budget, ...describePlan(plan) };

  const scores = best
    ? markup`<h2>Validation scores</h2>
<p>The best model is from step ${best.step}: ${scoreName} <b>${formatScore(best.scores.iou)}</b>,
F1 <b>${formatScore(best.scores.f1)}</b>. These photos chose it, so use <code>seg eval</code> on a
test split for a figure to quote.</p>${classTable(best.scores, classes)}`
    : '';
  const predictions = interrupted
    ? markup`<p>The run was interrupted; <code>--resume</code> goes on with it.</p>`
    : markup`<h2>The best model on validation photos</h2><div class="grid">${await samples(model, plan.val)}</div>`;

  const body = markup`<p>${steps} steps in ${(seconds / 60).toFixed(1)} minutes, with ${plan.train.items.length} photos for
training and ${plan.val.items.length} for validation.</p>
<div class="grid">${charts(log, scoreName)}</div>
${scores}
${predictions}
<h2>Settings</h2>${table(Object.entries(settings).map(([name, value]) => [name, plainly(value)]))}`;
  return page(title, body, STYLE);
}
