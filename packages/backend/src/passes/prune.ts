import { results, type Graph } from '../graph/graph.js';

/** Drops the nodes that no result depends on. */
export function prune(graph: Graph): Graph {
  const needed = new Set(results(graph));
  const nodes = graph.nodes.toReversed().filter(({ inputs, outputs }) => {
    if (!outputs.some((output) => needed.has(output))) return false;
    for (const input of Object.values(inputs)) needed.add(input);
    return true;
  });
  return { ...graph, nodes: nodes.reverse() };
}
