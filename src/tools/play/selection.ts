import { DECK_CLEARANCE, keyOf } from '../../core/decks/pieces.ts';
import {
  type Complaint,
  complaintAbout,
  complaintOf,
  isWell,
  noticeAbout,
  noticeAt,
} from '../../core/doctor/complaints.ts';
import {
  cellOf,
  contains,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
} from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import type { Crack, Pit, Tip } from '../../core/state/mining.ts';
import { isSolid } from '../../core/state/terrain.ts';
import {
  type Agent,
  type Building,
  byId,
  type Pattern,
  type Piece,
  type Ramp,
  type Zone,
} from '../../core/state/world.ts';
import { boundsOfCorners } from '../../core/terrain/outline.ts';
import { boundsOf, footprintOf } from '../../core/terrain/ramp-layout.ts';
import type { DeckView } from '../features/camp/deck-view.ts';
import { poseOf } from '../features/crew/pose.ts';
import { isOnFace, planAt } from '../features/plans/picking.ts';
import { crackNear } from '../features/walls/cracks.ts';

/** The id of something in the world, the key of a piece, or a bare cell. */
export type Selection = number | string | Plan;

export type Subject = { rect: Rect } & (
  | { kind: 'agent'; agent: Agent }
  | { kind: 'building'; building: Building }
  | { kind: 'piece'; piece: Piece }
  | { kind: 'zone'; zone: Zone }
  | { kind: 'pattern'; pattern: Pattern }
  | { kind: 'ramp'; ramp: Ramp }
  | { kind: 'pit'; pit: Pit }
  | { kind: 'tip'; tip: Tip }
  | { kind: 'crack'; crack: Crack }
  | { kind: 'cell'; at: Plan }
);

/** The pit or the ramp for which the crew has marked a place to be blasted. */
function ownerOfShot({ world }: Mine, at: Plan): Pit | Ramp | undefined {
  const [x, y] = cellOf(at);
  const { shot } =
    world.patterns.find((each) => each.shot?.cells.some((cell) => cell[0] === x && cell[1] === y)) ?? {};
  return shot && (byId(world.pits, shot.owner) ?? byId(world.ramps, shot.owner));
}

/** What lies at a place, movers first. `slack` is how many metres a pointer may miss one by, and `passed` is a mover to look under. */
export function pick(decks: DeckView, at: Plan, slack: number, passed?: Selection): Selection | undefined {
  const { mine } = decks;
  const { agents, buildings, patterns, ramps, terrain } = mine.world;
  const miss = (agent: Agent): number => {
    const [x, y] = poseOf(mine, agent);
    return Math.sqrt(squaredDistance([x, y], at)) - mine.networkOf(agent).body.cells / 2;
  };
  const piece = decks.pieceAt(at);
  // Indoors a person must be hit more exactly, or the things around them could never be chosen.
  const isHit = (agent: Agent): boolean =>
    miss(agent) <= (piece ? 0 : slack) && (!piece || Math.abs(agent.at[2] - piece.z) < DECK_CLEARANCE);
  const [agent] = agents
    .filter((each) => each.id !== passed && !each.person?.berth?.machine && isHit(each))
    .sort((a, b) => miss(a) - miss(b));
  if (piece && !agent)
    return piece.kind !== 'door' && byId(buildings, piece.building) ? piece.building : keyOf(piece);
  const found =
    agent ??
    patterns.find(({ rect, shot }) => !shot && contains(rect, ...at)) ??
    crackNear(mine, at) ??
    ownerOfShot(mine, at) ??
    ramps.findLast((ramp) => footprintOf(ramp).some((rect) => contains(rect, ...at))) ??
    mine.world.zones.findLast(({ rect }) => contains(rect, ...at)) ??
    (isOnFace(mine, at) ? undefined : planAt(mine, at));
  return found?.id ?? (isSolid(terrain, ...cellOf(at)) ? cellOf(at) : undefined);
}

/** What the doctor is asked at once, when a red ghost or someone in trouble has been tapped. */
export function complaintIn(
  mine: Mine,
  notices: readonly Notice[],
  selection: Selection | undefined,
  at: Plan,
  slack: number,
): Complaint | undefined {
  const agent = typeof selection === 'number' ? mine.roster.get(selection) : undefined;
  const pattern = typeof selection === 'number' ? byId(mine.world.patterns, selection) : undefined;
  // Only a pattern's holes are held up, but all of it is drawn red.
  const reach = pattern ? Math.max(slack, mine.content.rules.blast.spacing) : slack;
  const [notice, part] = agent ? [noticeAbout(notices, agent)] : (noticeAt(notices, at, reach) ?? []);
  const complaint = notice ? complaintOf(mine, notice, part) : agent && complaintAbout(mine, agent);
  return complaint && !isWell(mine, complaint) ? complaint : undefined;
}

/** Undefined once the thing is gone. */
export function subjectOf(mine: Mine, selection: Selection | undefined): Subject | undefined {
  const { agents, buildings, patterns, ramps } = mine.world;
  if (selection === undefined) return undefined;
  if (typeof selection === 'string') {
    const piece = mine.world.pieces.find((each) => keyOf(each) === selection);
    return piece && { kind: 'piece', piece, rect: piece.rect };
  }
  if (typeof selection !== 'number') return { kind: 'cell', at: selection, rect: rectAt(selection) };
  const agent = byId(agents, selection);
  if (agent) return { kind: 'agent', agent, rect: mine.footprintOf(agent) };
  const building = byId(buildings, selection);
  if (building) return { kind: 'building', building, rect: building.rect };
  const pattern = byId(patterns, selection);
  if (pattern) return { kind: 'pattern', pattern, rect: pattern.rect };
  const zone = byId(mine.world.zones, selection);
  if (zone) return { kind: 'zone', zone, rect: zone.rect };
  const pit = byId(mine.world.pits, selection);
  if (pit) return { kind: 'pit', pit, rect: boundsOfCorners(pit.crest) };
  const tip = byId(mine.world.tips, selection);
  if (tip) return { kind: 'tip', tip, rect: tip.surface.rect };
  const crack = byId(mine.world.walls.cracks, selection);
  if (crack) return { kind: 'crack', crack, rect: crack.rect };
  const ramp = byId(ramps, selection);
  return ramp && { kind: 'ramp', ramp, rect: boundsOf(footprintOf(ramp)) };
}
