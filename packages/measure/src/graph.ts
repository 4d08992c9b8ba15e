import { cellsOf, neighbour, neighbourBits } from './cells.js';
import { lengthOf, type Point } from './polyline.js';
import { radiusAt } from './probe.js';
import type { Region } from './region.js';
import { thin } from './thin.js';

/** A tip or a junction. A loop is in `branches` twice. */
interface Knot {
  radius: number;
  branches: Branch[];
}

export interface Branch {
  from: Knot;
  to: Knot;
  points: Point[];
}

function traceSkeleton(region: Region): Set<Branch> {
  const cells = cellsOf(region);
  const skeleton = thin(cells);
  /** A corner is a link only where no side leads the same way, or every bend would be a junction. */
  function linksOf(cell: number): number[] {
    const bits = neighbourBits(cells, cell);
    const sides = bits & 0x55;
    const links = bits & ~((sides << 1) | (sides >> 1) | (sides << 7));
    const linked = [];
    for (let bit = 0; bit < 8; bit++)
      if ((links >> bit) & 1) linked.push(neighbour(cells, cell, bit));
    return linked;
  }
  const joints = skeleton.filter((cell) => linksOf(cell).length !== 2);
  const knots = new Map(
    (joints.length ? joints : [skeleton[0]]).map((cell): [number, Knot] => [
      cell,
      { radius: radiusAt(region, cells.centreOf(cell)), branches: [] },
    ]),
  );

  const branches = new Set<Branch>();
  const arrivals = new Set<string>();
  for (const [start, from] of knots) {
    for (const first of linksOf(start)) {
      if (arrivals.has(`${first} ${start}`)) continue;
      const path = [start, first];
      while (!knots.has(path[path.length - 1])) {
        const links = linksOf(path[path.length - 1]);
        path.push(links[0] === path[path.length - 2] ? links[1] : links[0]);
      }
      arrivals.add(`${path.at(-2)} ${path.at(-1)}`);
      const branch = { from, to: knots.get(path.at(-1)!)!, points: path.map(cells.centreOf) };
      for (const knot of [from, branch.to]) knot.branches.push(branch);
      branches.add(branch);
    }
  }
  return branches;
}

function remove(branches: Set<Branch>, branch: Branch): void {
  branches.delete(branch);
  for (const knot of [branch.from, branch.to])
    knot.branches = knot.branches.filter((other) => other !== branch);
}

const knotsOf = (branches: Iterable<Branch>): Set<Knot> =>
  new Set([...branches].flatMap(({ from, to }) => [from, to]));

/** Thinning leaves some junctions as a few touching pixels. */
function mergeTouching(branches: Set<Branch>): void {
  for (const branch of branches) {
    const { from, to, points } = branch;
    if (points.length > (from === to ? 5 : 2) || from.branches.length < 3 || to.branches.length < 3)
      continue;
    remove(branches, branch);
    if (from === to) continue;
    for (const other of to.branches) {
      if (other.from === to) other.from = from;
      else other.to = from;
      from.branches.push(other);
    }
  }
}

/** Makes one branch of two that meet alone. */
function joinThrough(branches: Set<Branch>, knot: Knot): void {
  const [first, second] = knot.branches;
  if (knot.branches.length !== 2 || first === second) return;
  if (first.to !== knot)
    Object.assign(first, { from: first.to, to: knot, points: first.points.reverse() });
  const [end, onward] =
    second.from === knot ? [second.to, second.points] : [second.from, second.points.reverse()];
  for (let at = 1; at < onward.length; at++) first.points.push(onward[at]);
  first.to = end;
  end.branches[end.branches.indexOf(second)] = first;
  branches.delete(second);
}

/** How far a branch with a free end sticks out of what it grows from. */
function reachOf(branch: Branch, root: Knot): number {
  const tip = branch.from === root ? branch.to : branch.from;
  return tip.branches.length === 1 ? lengthOf(branch.points) + tip.radius - root.radius : Infinity;
}

const PRUNING_ROUNDS = 2;

/** A region's skeleton as branches. Spurs, which stick out less than about the crack is wide, are pruned. */
export function skeletonOf(region: Region): Branch[] {
  const branches = traceSkeleton(region);
  mergeTouching(branches);
  for (let round = 0; round < PRUNING_ROUNDS; round++) {
    for (const knot of knotsOf(branches)) joinThrough(branches, knot);
    const spurs = [...knotsOf(branches)].flatMap((knot) => {
      if (knot.branches.length < 3) return [];
      const short = knot.branches.filter((branch) => reachOf(branch, knot) < 1.5 * knot.radius + 2);
      return short.length < knot.branches.length
        ? short
        : short.sort((a, b) => reachOf(b, knot) - reachOf(a, knot)).slice(2);
    });
    for (const spur of spurs) remove(branches, spur);
  }
  for (const knot of knotsOf(branches)) joinThrough(branches, knot);
  return [...branches];
}

/** How many cells the branches close off. */
export const loopsIn = (branches: Branch[]): number =>
  branches.length && branches.length - knotsOf(branches).size + 1;
