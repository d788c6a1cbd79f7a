import { indexOfLeast, NEVER } from '../base/choosing.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { overhang } from '../routing/body.ts';
import type { NodeTest } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent } from '../state/world.ts';
import { roadMapOf } from '../traffic/road-map.ts';
import { someStand } from './work-sites.ts';

// Which of the places that a site can be worked from is the best.

export function isInThroat(throats: Uint8Array, { graph, body }: Network, node: number): boolean {
  const corner = node - overhang(body) * (graph.width + 1);
  for (let row = 0; row < body.cells; row++)
    for (let column = 0; column < body.cells; column++)
      if (throats[corner + row * graph.width + column] === 1) return true;
  return false;
}

/** Metres that a worker would go to avoid each of these. */
const SHUNNED = { taken: 40, crowded: 2, rubble: 3, storey: 6, throat: 30 };

/** The places that an agent can work a site from, each with its score if nothing is in the way, which it cannot beat. */
function plainScores(
  { network, node: here, agent }: Mover,
  site: WorkSite,
): { stands: number[]; scores: number[] } {
  const { graph, body } = network;
  const { ideal, gap } = site;
  const middle = body.cells / 2 - overhang(body);
  const towardX = ideal ? ideal[0] : agent.at[0] / 1000;
  const towardY = ideal ? ideal[1] : agent.at[1] / 1000;
  const bestGap = Math.min(1, gap[1] - 1);
  const stands: number[] = [];
  const scores: number[] = [];
  someStand(network, here, site, (node, x, y, apart) => {
    const dx = x + middle - towardX;
    const dy = y + middle - towardY;
    const storeys = agent.person
      ? Math.floor(Math.abs(graph.heightOf(node) - agent.at[2]) / DECK_CLEARANCE)
      : 0;
    const offGap = ideal ? 0 : Math.abs(apart - bestGap);
    stands.push(node);
    scores.push(Math.sqrt(dx * dx + dy * dy) + 2 * offGap + storeys * SHUNNED.storey);
    return false;
  });
  return { stands, scores };
}

/** Whether anyone else stands or is bound under a body on a node, or beside it. */
function isCrowded({ spaces }: Mine, { network: { graph, body }, bound }: Mover, node: number): boolean {
  const cell = graph.cellOfNode(node);
  const west = graph.cellX(cell) - overhang(body);
  const north = graph.cellY(cell) - overhang(body);
  for (let y = north - 1; y <= north + body.cells; y++)
    for (let x = west - 1; x <= west + body.cells; x++)
      if (spaces.isWanted(graph.cellAt(x, y), bound)) return true;
  return false;
}

function pilesUnder({ piles }: Mine, { graph, body }: Network, node: number): number {
  const cell = graph.cellOfNode(node);
  const west = graph.cellX(cell) - overhang(body);
  const north = graph.cellY(cell) - overhang(body);
  let count = 0;
  for (let y = north; y < north + body.cells; y++)
    for (let x = west; x < west + body.cells; x++) if (piles.on(x, y) !== undefined) count++;
  return count;
}

/** The best node to work a site from that passes `test`, clear of other workers and of rubble if it can be; -1 if there is none. */
export function bestStand(mine: Mine, agent: Agent, site: WorkSite, test?: NodeTest): number {
  const { spaces } = mine;
  const mover = spaces.of(agent);
  const { network } = mover;
  const { throats } = roadMapOf(mine);
  const { stands, scores } = plainScores(mover, site);
  let best = -1;
  let least = NEVER;
  for (;;) {
    const place = indexOfLeast(scores);
    const node = stands[place];
    let score = scores[place];
    if (!(score < least)) return best;
    scores[place] = NEVER;
    if (!spaces.isVacant(network, node, agent)) score += SHUNNED.taken;
    if (score < least && !site.ideal && isInThroat(throats, network, node)) score += SHUNNED.throat;
    if (score < least) score += pilesUnder(mine, network, node) * SHUNNED.rubble;
    if (score < least && isCrowded(mine, mover, node)) score += SHUNNED.crowded;
    if (score >= least || test?.(node) === false) continue;
    best = node;
    least = score;
  }
}
