import * as tf from '@tensorflow/tfjs-core';
import { mapInputs, specOf, type Graph, type Node, type Value } from '../graph/graph.js';
import { Relu, Silu } from '../ops/activation.js';
import { BatchNorm, Renormalise } from '../ops/batch-norm.js';
import { prune } from './prune.js';

const CHEAP = [BatchNorm.name, Relu.name, Silu.name, tf.Concat];

/**
 * The backward pass makes norms, activations and joins again from what it keeps anyway, which about
 * halves what a training step holds. It begins after the node that gives the first output.
 */
export function recompute(graph: Graph): Graph {
  const turn = graph.nodes.findIndex(({ outputs }) => outputs.includes(graph.outputs[0])) + 1;
  const [nodes, backward] = [graph.nodes.slice(0, turn), graph.nodes.slice(turn)];
  const kept = new Set(backward.flatMap(({ inputs }) => Object.values(inputs)));
  const made = new Set(nodes.flatMap(({ outputs }) => outputs));
  const recipes = new Map<Value, Node>();
  const isAtHand = (value: Value) => kept.has(value) || recipes.has(value) || !made.has(value);
  for (const node of nodes) {
    if (!CHEAP.includes(node.kernel) || !Object.values(node.inputs).every(isAtHand)) continue;
    const [y, mean, variance] = node.outputs;
    const inputs = { ...(node.inputs as Record<string, Value>), mean, variance };
    recipes.set(
      y,
      node.kernel === BatchNorm.name ? { ...node, kernel: Renormalise.name, inputs } : node,
    );
  }

  const remade = new Map<Value, Value>();
  function again(value: Value): Value {
    const recipe = recipes.get(value);
    if (recipe && !remade.has(value)) {
      const inputs = mapInputs(recipe.inputs, again);
      remade.set(value, specOf(value));
      nodes.push({ ...recipe, inputs, outputs: [remade.get(value)!] });
    }
    return remade.get(value) ?? value;
  }
  for (const node of backward) {
    const inputs = mapInputs(node.inputs, again);
    nodes.push({ ...node, inputs });
  }
  return prune({ ...graph, nodes });
}
