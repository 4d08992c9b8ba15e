import type { NumericData } from '@seg/backend';

/** How many neighbouring values are handled as one. */
export type Width = 1 | 4;

/** Booleans are 0 and 1 in i32, as TensorFlow.js stores them. */
export type Scalar = 'f32' | 'i32';

/** The contents of a buffer at one time. Slots that are not alive together share a buffer. */
export interface Slot {
  readonly size: number;
  readonly type: Scalar | 'f16';
  /** Set on a constant. */
  readonly data?: NumericData;
}

export interface Dispatch {
  source: string;
  /** In the order of their bindings, from 1. The first is written. */
  slots: Slot[];
  /** Binding 0. */
  parameters: Int32Array<ArrayBuffer>;
  groups: [number, number];
}

export const MOST_PARAMETERS = 64;
const MOST_GROUPS = 65535;

export const typeOf = (type: Slot['type'], width: Width): string =>
  width === 1 ? type : `vec4<${type}>`;

const floatBits = (value: number): number => new Int32Array(Float32Array.of(value).buffer)[0];

/**
 * Writes one compute shader, which fills one slot. Sizes go in as parameters and not as literals,
 * so that layers of one kind, and images of any size, share few shaders.
 */
export class Shader {
  /** What a fused kernel has just computed, for the ops that follow it. */
  produced = '';
  /** Divisors are parameters too. It suits a long shader, which divides only at its start. */
  dividesRarely = false;
  private readonly lines: string[] = [];
  private readonly declarations: string[] = [];
  private readonly scopes = [new Map<string, string>()];
  private readonly parameters = new Map<string, number>();
  private readonly slots: Slot[];
  private names = 0;
  private written = '';
  private launched = { lanes: 1, groups: 1 };

  constructor(private readonly output: Slot) {
    this.slots = [output];
  }

  /** Gives the workgroup's number. A thread's number in it is `lane`. */
  launch(groups: number, lanes: number): string {
    this.launched = { lanes, groups };
    return 'group';
  }

  /** Runs `body` once for each number below `count`. */
  threads(count: number, body: (thread: string) => void): void {
    const thread = this.let(`${this.launch(Math.ceil(count / 64), 64)} * 64 + lane`);
    this.when(`${thread} < ${this.int(count)}`, () => body(thread));
  }

  int(value: number): string {
    return Math.abs(value) <= 4 ? String(value) : this.parameter(`i${value}`, value);
  }

  float(value: number): string {
    return this.let(`bitcast<f32>(${this.parameter(`f${value}`, floatBits(value))})`);
  }

  /** The quotient and remainder of a number that is not negative. */
  divide(value: string, by: number): [string, string] {
    if (by === 1) return [value, '0'];
    const shift = Math.log2(by);
    const quotient =
      Number.isInteger(shift) && !this.dividesRarely
        ? this.let(`${value} >> u32(${this.parameter(`s${shift}`, shift)})`)
        : this.let(`i32(u32(${value}) / u32(${this.dividesRarely ? this.int(by) : by}))`);
    return [quotient, this.let(`${value} - ${quotient} * ${this.int(by)}`)];
  }

  /** Names a value, once for each text. It must not depend on a `variable`. */
  let(expression: string): string {
    if (/^v\d+$/.test(expression)) return expression;
    const known = this.scopes.findLast((scope) => scope.has(expression))?.get(expression);
    if (known) return known;
    const name = this.now(expression);
    this.scopes.at(-1)!.set(expression, name);
    return name;
  }

  /** Names the value that an expression has at this point. */
  now(expression: string): string {
    this.line(`let v${this.names} = ${expression};`);
    return `v${this.names++}`;
  }

  variable(first: string): string {
    this.line(`var m${this.names} = ${first};`);
    return `m${this.names++}`;
  }

  /** An array that a workgroup's threads share. */
  shared(type: string, length: number): string {
    this.declarations.push(`var<workgroup> w${this.names}: array<${type}, ${length}>;`);
    return `w${this.names++}`;
  }

  line(text: string): void {
    this.lines.push(text);
  }

  block(header: string, body: () => void): void {
    this.line(`${header} {`);
    this.scopes.push(new Map());
    body();
    this.scopes.pop();
    this.line('}');
  }

  when(condition: string, body: () => void): void {
    this.block(`if (${condition})`, body);
  }

  loop(
    end: number | string,
    body: (index: string) => void,
    { from = '0', step = 1 }: { from?: string; step?: number | string } = {},
  ): void {
    const index = `v${this.names++}`;
    const limit = typeof end === 'number' ? this.int(end) : end;
    this.block(`for (var ${index} = ${from}; ${index} < ${limit}; ${index} += ${step})`, () =>
      body(index),
    );
  }

  /**
   * Runs `body` on each list of variables in turn, as a real loop that moves the next list into the
   * first. Some drivers take seconds to compile many stores, and indexed arrays leave the registers.
   */
  inTurn(lists: string[][], body: (first: string[], turn: string) => void): void {
    if (lists.length === 1) return body(lists[0], '0');
    this.loop(this.parameter(`i${lists.length}`, lists.length), (turn) => {
      body(lists[0], turn);
      lists
        .slice(1)
        .forEach((list, at) =>
          list.forEach((name, place) => this.line(`${lists[at][place]} = ${name};`)),
        );
    });
  }

  /** Outside the slot this gives some value or other, as WebGPU guarantees, and never a fault. */
  load(slot: Slot, at: string, width: Width): string {
    if (!this.slots.includes(slot)) this.slots.push(slot);
    const [name, index] = [`b${this.slots.indexOf(slot)}`, this.let(at)];
    const value =
      slot.size % 4
        ? `${name}[${index}]`
        : `${name}[${index} >> 2]${width === 1 ? `[${index} & 3]` : ''}`;
    return this.let(slot.type === 'f16' ? `${typeOf('f32', width)}(${value})` : value);
  }

  store(at: string, value: string, width: Width): void {
    this.written = typeOf(this.output.type, width);
    this.line(`b0[${this.let(at)}${width === 4 ? ' >> 2' : ''}] = ${this.written}(${value});`);
  }

  /** Adds to a float that other threads may add to as well. */
  accumulate(at: string, value: string): void {
    this.written = 'atomic<u32>';
    const cell = `&b0[${this.let(at)}]`;
    const seen = this.variable(`atomicLoad(${cell})`);
    this.block('loop', () => {
      const tried = this.now(
        `atomicCompareExchangeWeak(${cell}, ${seen}, bitcast<u32>(bitcast<f32>(${seen}) + ${value}))`,
      );
      this.line(`if (${tried}.exchanged) { break; }`);
      this.line(`${seen} = ${tried}.old_value;`);
    });
  }

  finish(): Dispatch {
    const { lanes, groups } = this.launched;
    const rows = Math.ceil(groups / MOST_GROUPS);
    const bindings = this.slots.map(({ size, type }, at) => {
      const [access, element] = at
        ? ['read', typeOf(type, size % 4 ? 1 : 4)]
        : ['read_write', this.written];
      return `@group(0) @binding(${at + 1}) var<storage, ${access}> b${at}: array<${element}>;`;
    });
    const source = [
      this.slots.some(({ type }) => type === 'f16') ? 'enable f16;' : '',
      `@group(0) @binding(0) var<uniform> given: array<vec4<i32>, ${MOST_PARAMETERS / 4}>;`,
      ...bindings,
      ...this.declarations,
      `@compute @workgroup_size(${lanes})`,
      'fn main(@builtin(workgroup_id) id: vec3<u32>, @builtin(num_workgroups) grid: vec3<u32>, @builtin(local_invocation_index) index: u32) {',
      '_ = given[0]; let lane = i32(index); let group = i32(id.y * grid.x + id.x);',
      ...Array.from(
        this.parameters.keys(),
        (_, at) => `let p${at} = given[${at >> 2}][${at & 3}];`,
      ),
      ...this.lines,
      '}',
    ].join('\n');
    return {
      source,
      slots: this.slots,
      parameters: Int32Array.from(this.parameters.values()),
      groups: [Math.ceil(groups / rows), rows],
    };
  }

  private parameter(key: string, value: number): string {
    if (!this.parameters.has(key)) {
      if (this.parameters.size === MOST_PARAMETERS) return this.let(`i32(${value})`);
      this.parameters.set(key, value);
    }
    return `p${[...this.parameters.keys()].indexOf(key)}`;
  }
}
