import * as z from 'zod/mini';

const side = z.int().check(z.positive());
const byte = z.int().check(z.gte(0), z.lte(255));

const positive = z.number().check(z.positive());
const positivePair = z.tuple([positive, positive]);

const scaling = z.discriminatedUnion('mode', [
  /**
   * Images like those of training get `resize`, and others `factor`: the median scale of the training
   * images' height and width. The other fields are the minimum and maximum over those images.
   */
  z.object({
    mode: z.literal('training'),
    factor: positivePair,
    longer: positivePair,
    shorter: positivePair,
    aspectRatio: positivePair,
  }),
  /** Every image gets `resize`. */
  z.object({ mode: z.literal('resize') }),
  /** Every image is scaled by `factor`. */
  z.object({ mode: z.literal('factor'), factor: positive }),
]);

/** All that prediction needs besides the weights. Model files hold it as JSON. */
export const modelSettings = z.object({
  architecture: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  classes: z
    .array(
      z.object({
        name: z.string(),
        color: z.tuple([byte, byte, byte]),
        value: z.optional(z.int()),
      }),
    )
    .check(z.minLength(2), z.maxLength(255)),
  /** For each channel, on the scale of 0 to 255. */
  normalization: z.object({ mean: z.array(z.number()), deviation: z.array(z.number()) }),
  /** With two classes, the probability above which a pixel is foreground. */
  threshold: z.number().check(z.gt(0), z.lt(1)),
  /** The largest height and width that are predicted in one piece. */
  tileSize: z.tuple([side, side]),
  /** Photos are first scaled to this longer side, or to this height and width. */
  resize: z.optional(z.union([side, z.tuple([side, side])])),
  /** Which images `resize` applies to, and how the others are scaled. Training sets it. */
  scaling: z.optional(scaling),
  /** The value that meant "not labelled" in the training masks. */
  ignore: z.optional(z.int()),
  /** How many bits the training photos used, if they had more than 8. */
  bits: z.optional(z.int().check(z.gte(0), z.lte(16))),
});

export type ModelSettings = z.infer<typeof modelSettings>;

export function parseSettings(value: unknown): ModelSettings {
  const { data, error } = modelSettings.safeParse(value);
  if (data) return data;
  const [{ path }] = error.issues;
  const got = path.reduce((part, key) => (part as Record<PropertyKey, unknown>)[key], value);
  throw new Error(`The model's ${path.join('.') || 'settings'} cannot be ${JSON.stringify(got)}.`);
}
