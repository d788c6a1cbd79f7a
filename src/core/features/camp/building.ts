import { z } from 'zod';
import { tryEach } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import { pathOf } from '../../decks/conveyors.ts';
import { edgesAlong, extentOf, isBuilt, isEdgePiece, keyOf } from '../../decks/pieces.ts';
import { lacksSupport } from '../../decks/validate.ts';
import { cellUnder, centreOf, cover, eachCell, grow, planOf, rectAt } from '../../geometry/plane.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, take } from '../../jobs/job.ts';
import { unpark } from '../../jobs/parking.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { Takers } from '../../jobs/takers.ts';
import { canWork } from '../../jobs/work-sites.ts';
import { nearestReachable } from '../../routing/nearest.ts';
import { Supposition } from '../../routing/supposition.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { Agent, Piece } from '../../state/world.ts';
import { reshapedIn } from '../../traffic/reshaping.ts';
import { sendTo } from '../../traffic/trips.ts';
import { bodiesAtWork, crewAtRisk, isDecoration, severedBy } from './cut-off.ts';
import { FAR, pendingNear, worthTheWalk } from './waiting-pieces.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    /** `piece` is the key of one that is not built yet. */
    build: { piece: string };
  }
}

/** Millimetres that a builder works above or below where they stand, from a ladder. */
const LADDER = 3000;
/** On each deck, what bears or opens a way goes up before what stands on it or shuts one. */
const SEQUENCE: readonly Piece['kind'][] = [
  'floor',
  'stairs',
  'lift',
  'door',
  'object',
  'machine',
  'conveyor',
  'wall',
];

/** The pieces that can give a new way. */
const OPENINGS: readonly Piece['kind'][] = ['floor', 'stairs', 'lift', 'door'];

/** Metres from its tail, in plan and in height, within which a conveyor is put up. */
const CRANE = { gap: 4, reach: 12_000 };

export function pieceSite(piece: Piece): WorkSite {
  if (piece.kind === 'conveyor') {
    const [tail] = pathOf(piece);
    return {
      rect: rectAt(cellUnder(tail)),
      z: tail[2],
      gap: [Number.NEGATIVE_INFINITY, CRANE.gap],
      reach: CRANE.reach,
    };
  }
  const half = 'rise' in piece ? piece.rise / 2 : 0;
  const rect = cover(isEdgePiece(piece) ? grow(piece.rect, 0.25) : piece.rect);
  return { rect, z: piece.z + half, gap: [Number.NEGATIVE_INFINITY, 1], reach: half + LADDER };
}

/** Whether a piece has labour left, and all that must come before it is built. */
function isBuildable(mine: Mine, piece: Piece): boolean {
  if (!piece.work || lacksSupport(mine.nav.decks, piece)) return false;
  const awaitsDoor =
    piece.kind === 'wall' &&
    edgesAlong(piece.rect).some((edge) =>
      mine.structures.drawings
        .bandsOn(...edge)
        .some((band) => band.role === 'door' && band.bottom === piece.z && !isBuilt(band.piece)),
    );
  return !awaitsDoor;
}

/** Whether the graph is the same with a piece as without: it can be walked through, and is among others that are built. */
function changesNoWay({ content, nav }: Mine, piece: Piece): boolean {
  let isInert = isDecoration(content, piece);
  if (isInert)
    eachCell(cover(grow(piece.rect, 0.5)), (x, y) => {
      isInert &&= nav.decks.isNear(x, y);
    });
  return isInert;
}

/** Puts a piece up, unless that would shut someone in who can still leave: then it sends them out. */
function raise(mine: Mine, piece: Piece): void {
  const change = { remove: [], add: [piece], levels: [] };
  let waits = false;
  const isInert = changesNoWay(mine, piece);
  for (const body of isInert ? [] : bodiesAtWork(mine)) {
    const severed = severedBy(mine, new Supposition(mine.nav), change, body, crewAtRisk(mine));
    for (const agent of severed?.lost.flatMap((dependant) => dependant.agent ?? []) ?? []) {
      const isLeaving = agent.task?.kind === 'evacuate' && agent.trip;
      const refuge = isLeaving
        ? -1
        : nearestReachable(mine.networkOf(agent), mine.nodeOf(agent), planOf(agent.at), severed?.isSafe);
      if (refuge >= 0) sendTo(mine, agent, { kind: 'evacuate' }, refuge);
      waits ||= refuge >= 0 || Boolean(isLeaving);
    }
  }
  if (waits) return;
  mine.structures.finish(piece);
  const extent = extentOf(mine.content, piece);
  if (!isInert) reshapedIn(mine, [extent], OPENINGS.includes(piece.kind) ? 'any' : 'obstacle');
  mine.emit({ kind: 'changed', rect: extent.rect, keepsShape: true });
  mine.emit({ kind: 'built', at: centreOf(piece.rect) });
  if (mine.structures.pending.size === 0) unpark(mine);
}

/** The pieces whose labour is done, and that wait for someone to get out. */
export function readyPieces({ structures }: Mine): Piece[] {
  return [...structures.pending.values()].filter(({ work }) => work === 0);
}

/** A piece that is waiting, if no work on any piece can go on. */
export function stalledPiece(mine: Mine): Piece | undefined {
  const pending = [...mine.structures.pending.values()];
  const builders = pending.length > 0 ? oneOfEach(mine, buildersOf(mine)) : [];
  const canGoOn = (piece: Piece): boolean =>
    piece.work === 0 ||
    (isBuildable(mine, piece) && builders.some((agent) => canWork(mine, agent, pieceSite(piece))));
  return pending.some(canGoOn) ? undefined : (pending.find((each) => isBuildable(mine, each)) ?? pending[0]);
}

export function buildersOf(mine: Mine): Agent[] {
  return [...mine.crew('builder'), ...mine.crew('shotfirer')];
}

export function stepRaising(mine: Mine): void {
  if (mine.world.step % STEPS_PER_TICK === 0) for (const piece of readyPieces(mine)) raise(mine, piece);
}

/** By the key of a piece. */
const BUILDERS = ({ world }: Mine): Takers<string> =>
  new Takers(world.agents, ({ task }) => (task?.kind === 'build' ? task.piece : undefined));

export const building: Job<'build'> = {
  kind: 'build',
  fields: { piece: z.string() },
  roles: ['builder', 'shotfirer'],
  doing: ['Walking to the building site', 'Building'],
  seek(mine, agent) {
    const { pending } = mine.structures;
    if (pending.size === 0) return false;
    const builders = mine.caches.get(BUILDERS);
    const [x, y] = planOf(agent.at);
    const rank = (piece: Piece): number => {
      const { x0, y0, x1, y1 } = piece.rect;
      const dx = (x0 + x1) / 2 - x;
      const dy = (y0 + y1) / 2 - y;
      const squared = dx * dx + dy * dy;
      const urgency = mine.world.zones.length > 0 ? urgencyAt(mine.world, centreOf(piece.rect)) : 1;
      const turn = Math.floor(Math.sqrt(squared) / FAR) * 1e6 + piece.z / 50 + SEQUENCE.indexOf(piece.kind);
      return (urgency * 1e8 + turn) * 1e4 + squared;
    };
    const near = pendingNear(mine, x, y);
    // More work nearby is often only a moment off, so nobody leaves for another site until they have stopped to wait.
    const isPatient =
      near.length > 0 &&
      mine.world.zones.length === 0 &&
      (agent.task?.kind !== 'park' || agent.trip !== null);
    const isTaken = tryEach(isPatient ? near : worthTheWalk(mine, agent, buildersOf(mine)), rank, (piece) => {
      if (!isBuildable(mine, piece)) return false;
      const key = keyOf(piece);
      return (
        builders.of(key).length === 0 && take(mine, agent, { kind: 'build', piece: key }, pieceSite(piece))
      );
    });
    if (isTaken) builders.note(agent);
    return isTaken;
  },
  work(mine, agent, task) {
    const piece = mine.structures.pending.get(task.piece);
    if (!piece?.work || !isAt(mine, agent, pieceSite(piece))) return false;
    piece.work = Math.max(0, piece.work - (mine.kindOf(agent).building * agent.pace) / 100);
    if (piece.work > 0) return true;
    agent.task = null;
    raise(mine, piece);
    return false;
  },
};
