export type { Budget, Position } from './budget.js';
export { fit, type FitOptions, type FitResult } from './fit.js';
export { adam, adamW, sgd } from './optimizers.js';
export type { AdamOptions, Optimizer, SgdOptions } from './optimizers.js';
export { describePlan, type Plan, type PlanOptions } from './plan.js';
export type { Callback, Run, RunState, StepEvent, ValidationEvent } from './run.js';
export { constant, cosine, exponential, polynomial } from './schedules.js';
export type { Schedule, ScheduleOptions } from './schedules.js';
export { createStep, type StepOptions, type TrainingStep } from './step.js';
