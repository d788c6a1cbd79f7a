import { sum } from './measure.ts';

export const PARTS = ['Simulation', 'Layers', 'Render pass', 'HUD', 'Collector'] as const;
type Part = (typeof PARTS)[number];

interface ProfileNode {
  id: number;
  callFrame: { functionName: string; url: string };
  hitCount?: number;
  children?: number[];
}

/** A build keeps the names of methods, so a part is known by the method through which it is entered. */
function partOf({ callFrame: { functionName, url } }: ProfileNode, caller?: Part): Part | undefined {
  const isPhaser = /\/phaser-[^/]*$/.test(url);
  if (functionName === '(garbage collector)') return 'Collector';
  if (caller === 'HUD' && isPhaser && functionName === 'step') return 'Layers';
  if (caller === 'Layers' && isPhaser && /^(preRender|render|postRender)$/.test(functionName))
    return 'Render pass';
  if (caller === 'Layers' && !isPhaser && functionName === 'run') return 'Simulation';
  return caller ?? (url.endsWith('.js') ? 'HUD' : undefined);
}

/** The share of script time that each part has in a CPU profile. The HUD's is all that is outside Phaser's step. */
export function sharesOf(nodes: readonly ProfileNode[]): number[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = PARTS.map(() => 0);
  const visit = (node: ProfileNode, caller?: Part): void => {
    const part = partOf(node, caller);
    if (part) hits[PARTS.indexOf(part)] += node.hitCount ?? 0;
    for (const id of node.children ?? []) visit(byId.get(id) as ProfileNode, part);
  };
  visit(nodes[0]);
  return hits.map((count) => count / sum(hits));
}
