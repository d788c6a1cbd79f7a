import { Moves } from './moves.ts';
import type { Network } from './network.ts';
import { StepRule, type WhatIf } from './step-rule.ts';

/** By node: 1 if the body can get there from any of the sources. A stranded source reaches only itself. */
export function flood(network: Network, sources: readonly number[], whatIf?: WhatIf): Uint8Array {
  const { graph, body } = network;
  const moves = whatIf ? new Moves(new StepRule(graph, body, whatIf), network.moves) : network.moves;
  for (const rect of [...(whatIf?.block ?? []), ...(whatIf?.free ?? [])]) moves.patch(rect);
  const reached = new Uint8Array(graph.nodeCount);
  const queue = new Int32Array(graph.nodeCount);
  let length = 0;
  const reach = (node: number): void => {
    if (reached[node]) return;
    reached[node] = 1;
    queue[length++] = node;
  };
  sources.forEach(reach);
  for (let n = 0; n < length; n++) moves.eachOut(queue[n], reach);
  return reached;
}
