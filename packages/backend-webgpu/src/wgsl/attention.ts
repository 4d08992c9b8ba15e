import { lanesFor } from './contraction.js';
import { produced, range, read, widthFor, zero, type Lazy } from './lazy.js';
import type { Shader } from './shader.js';

interface AttentionInputs {
  query: Lazy;
  key: Lazy;
  value: Lazy;
}

/** `[2 · reach + 1, width]`: a row for each distance from a query to a key. */
interface PositionTables {
  forQuery: Lazy;
  forKey: Lazy;
  forValue: Lazy;
}

/** The most channels that a thread keeps in registers, of its query and of its answer. */
const HELD = 32;

/** Gives the code for the products of a query with some keys. */
function logitsOf(
  s: Shader,
  { query, key }: AttentionInputs,
  tables: PositionTables | undefined,
  batch: string,
  own: string,
) {
  const depth = query.shape[2];
  const width = widthFor(depth);
  const dot = (a: string, b: string) => (width === 4 ? `dot(${a}, ${b})` : `${a} * ${b}`);
  const channels =
    depth <= HELD ? range(depth / width).map((at) => s.let(String(at * width))) : undefined;
  for (const channel of channels ?? []) read(s, query, [batch, own, channel], width);

  return (keys: { index: string; row: string }[]): string[] => {
    const sums = keys.map(() => s.variable('0.0'));
    const addChannel = (channel: string) =>
      keys.forEach(({ index, row }, at) => {
        const [q, k] = [
          read(s, query, [batch, own, channel], width),
          read(s, key, [batch, index, channel], width),
        ];
        const [forQuery, forKey] = tables
          ? [tables.forQuery, tables.forKey].map((table) => read(s, table, [row, channel], width))
          : [];
        s.line(
          `${sums[at]} += ${tables ? `${dot(q, `(${k} + ${forQuery})`)} + ${dot(k, forKey)}` : dot(q, k)};`,
        );
      });
    if (channels) channels.forEach(addChannel);
    else s.loop(depth, addChannel, { step: width });
    return sums.map((sum) => s.now(sum));
  };
}

/**
 * softmax(query keyᵀ) value, with any position terms, in one pass over the keys that rescales its
 * sums whenever it meets a larger logit. No weight is stored. Milakov and Gimelshein, 2018.
 */
export function attention(inputs: AttentionInputs, tables?: PositionTables): Lazy {
  const { query, value } = inputs;
  const [[batches, queries], [, keys, channels]] = [query.shape, value.shape];
  const width = widthFor(channels);
  const shares = Math.ceil(channels / HELD);
  const held = Math.ceil(channels / width / shares);
  // Four keys a turn share one rescaling, which position terms make too small a part to matter.
  const step = tables ? 1 : widthFor(keys);
  const reach = tables ? (tables.forValue.shape[0] - 1) / 2 : 0;

  return produced(
    [batches, queries, channels],
    Object.values({ ...inputs, ...tables }),
    (s, put) => {
      s.dividesRarely = true;
      const lanes = lanesFor(queries);
      const groups = Math.ceil(queries / lanes);
      const [rest, share] = s.divide(s.launch(batches * groups * shares, lanes), shares);
      const [batch, group] = s.divide(rest, groups);
      const own = s.let(`${group} * ${lanes} + lane`);
      const columnAt = (at: number | string) => s.let(`(${share} * ${held} + ${at}) * ${width}`);
      const columns = range(held).map(columnAt);
      const logits = logitsOf(s, inputs, tables, batch, own);
      const [largest, total] = [s.variable('-3.0e38'), s.variable('0.0')];
      const sums = columns.map(() => s.variable(zero(width)));

      function addKeys(first: string): void {
        const some = range(step).map((at) => {
          const index = s.let(`${first} + ${at}`);
          return {
            index,
            row: s.let(`clamp(${index} - ${own} + ${s.int(reach)}, 0, ${s.int(2 * reach)})`),
          };
        });
        const found = logits(some);
        const highest = s.now(found.reduce((a, b) => `max(${a}, ${b})`, largest));
        const [kept, ...weights] = [largest, ...found].map((logit) =>
          s.now(`exp(${logit} - ${highest})`),
        );
        s.line(`${largest} = ${highest}; ${total} = ${total} * ${kept} + ${weights.join(' + ')};`);
        columns.forEach((column, at) => {
          const terms = some.map(({ index, row }, which) => {
            const answer = read(s, value, [batch, index, column], width);
            return `(${answer}${tables ? ` + ${read(s, tables.forValue, [row, column], width)}` : ''}) * ${weights[which]}`;
          });
          s.line(`${sums[at]} = ${sums[at]} * ${kept} + ${terms.join(' + ')};`);
        });
      }
      s.loop(keys, addKeys, { step });

      const isWanted = s.let(`(${batch} < ${s.int(batches)}) & (${own} < ${s.int(queries)})`);
      s.inTurn(
        sums.map((sum) => [sum]),
        ([sum], turn) => {
          const column = columnAt(turn);
          s.when(`${isWanted} & (${column} < ${s.int(channels)})`, () =>
            put([batch, own, column], s.now(`${sum} / ${total}`), width),
          );
        },
      );
    },
  );
}
