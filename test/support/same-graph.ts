import { cellTypeOf } from '../../src/core/routing/graph-views.ts';

/** The 0.5 m nodes and links that a body has in a cell, named by place and not by number. */
function linksIn({ graph, moves }, nodes) {
  const numbers = [];
  for (const node of nodes.filter((each) => moves.hasLinks(each))) {
    numbers.push(...graph.pointOf(node));
    moves.eachOut(node, (other, cost) => numbers.push(...graph.pointOf(other), cost));
    moves.eachInto(node, (other, cost) => numbers.push(...graph.pointOf(other), -cost));
  }
  return numbers;
}

/** Reads a network a cell at a time. Regions are numbered as they are met, with the main ground first. */
function readerOf(mine, body) {
  const network = mine.nav.network(body);
  const { graph, moves, regions } = network;
  const met = new Map([[regions.main, 0]]);
  const regionOf = (node) =>
    met.get(regions.regionOf(node)) ?? met.set(regions.regionOf(node), met.size).size - 1;
  return (cell) => {
    const nodes = [cell, ...graph.fineIn(cell)].filter((node) => moves.canStand(node));
    const own = [cellTypeOf(graph, cell), graph.cost[cell], moves.out[cell], moves.into[cell]];
    return own.concat(nodes.map(regionOf), linksIn(network, nodes));
  };
}

/** The first cell at which two mines' graphs differ for a body, in any node, step or region. */
export function graphDifference(mine, other, body) {
  const { graph } = mine.nav;
  const [read, readOther] = [readerOf(mine, body), readerOf(other, body)];
  for (let cell = 0; cell < graph.cellCount; cell++) {
    const [ours, theirs] = [read(cell), readOther(cell)];
    if (ours.length !== theirs.length || ours.some((value, n) => value !== theirs[n]))
      return `the graph of ${body} at ${graph.cellX(cell)},${graph.cellY(cell)} has ${ours} for ${theirs}`;
  }
  return undefined;
}
