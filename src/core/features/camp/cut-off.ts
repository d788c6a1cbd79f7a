import { machineKind } from '../../decks/machines.ts';
import { groupName, nameOf } from '../../decks/naming.ts';
import { type Extent, edgeAhead, joinExtents, maskOf, subCellsIn } from '../../decks/pieces.ts';
import { piecesIn } from '../../decks/validate.ts';
import {
  beside,
  CARDINALS,
  contains,
  cover,
  DX,
  DY,
  eachCell,
  grow,
  overlaps,
  type Point,
  turnedBy,
} from '../../geometry/plane.ts';
import { fill } from '../../routing/flood.ts';
import { type NodeTest, nearestOnMainGround } from '../../routing/nearest.ts';
import { canGoRound, looseEnds, nodesAtRisk, pocketsOf, stepsAround } from '../../routing/severance.ts';
import type { Steps } from '../../routing/supposed-moves.ts';
import { type DeckChange, extentsOf, Supposition } from '../../routing/supposition.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId, Content } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Agent, Piece } from '../../state/world.ts';

// What a change to the pieces would cut off from the main ground.

/** Something that is within reach for as long as any of its spots is. */
interface Dependant {
  name: string;
  spots: Point[];
  /** Someone who is built over is moved aside, and so is not cut off. */
  agent?: Agent;
}

/** Lists the dependants that a body must get to: all of them, or at least those in some extents. */
type Dependants = (body: BodyId, near?: readonly Extent[]) => Dependant[];

/** How far from a spot's height a node may be, and still be at it. */
const LEEWAY = 1000;
const NAMED = 3;

export function crewAtRisk(mine: Mine): Dependants {
  // `spaces` is derived on first use, which must not happen while a change is supposed.
  const { spaces } = mine;
  return (body, near) =>
    (near?.length ? spaces.around(near.reduce(joinExtents).rect) : mine.world.agents)
      .filter(
        (agent) =>
          (near?.some(({ rect }) => contains(rect, agent.at[0] / 1000, agent.at[1] / 1000)) ?? true) &&
          mine.kindOf(agent).body === body &&
          !agent.person?.berth?.machine,
      )
      .map((agent) => ({ name: mine.nameOf(agent), spots: [agent.at], agent }));
}

/** Each side of a door, and the floor around a workplace. */
function dependantsOf({ content }: Mine, piece: Piece): Dependant[] {
  const dependant = (cells: (readonly number[])[]): Dependant => ({
    name: nameOf(content, piece),
    spots: cells.map(([i, j]) => [i * 500 + 250, j * 500 + 250, piece.z]),
  });
  if (piece.kind === 'door')
    return [piece.rot, turnedBy(piece.rot, 180)].map((side) =>
      dependant(subCellsIn(beside(piece.rect, side, 0.5))),
    );
  const isTended = piece.kind === 'machine' && machineKind(content, piece).tended;
  const isWorkplace = piece.kind === 'object' && content.objects[piece.object].workplace;
  if (!isTended && !isWorkplace) return [];
  const filled = isWorkplace ? maskOf(content, piece) : subCellsIn(piece.rect);
  return [dependant(filled.flatMap(([i, j]) => CARDINALS.map((dir) => [i + DX[dir], j + DY[dir]])))];
}

/** For a workplace, only the floor that no wall parts from it. */
function isBeside({ structures }: Mine, piece: Piece, [x, y]: Point): boolean {
  const [i, j] = [Math.floor(x / 500), Math.floor(y / 500)];
  return CARDINALS.some(
    (dir) =>
      structures.drawings.bandsAt(i + DX[dir], j + DY[dir]).some((band) => band.piece === piece) &&
      !structures.drawings.isWalled(...edgeAhead(i, j, dir), piece.z, piece.z + LEEWAY),
  );
}

/** Crew, doors and workplaces, but for the pieces that are going. */
function allAtRisk(mine: Mine, going: readonly Piece[]): Dependants {
  const { world, content, structures } = mine;
  const gone = new Set(going);
  const crew = crewAtRisk(mine);
  const ofPiece = (piece: Piece): Dependant[] =>
    dependantsOf(mine, piece).map((dependant) =>
      piece.kind === 'door'
        ? dependant
        : { ...dependant, spots: dependant.spots.filter((spot) => isBeside(mine, piece, spot)) },
    );
  const outlets = (body: BodyId, near?: readonly Extent[]): Dependant[] =>
    structures.intakes.flatMap(({ building: id, rect, z, lip }) => {
      const around = grow(cover(rect), content.rules.bodies[body].cells - 1);
      if (near?.every((each) => !overlaps(each.rect, around))) return [];
      const piece = world.pieces.find(({ building }) => building === id);
      const spots: Point[] = [];
      eachCell(around, (x, y) =>
        spots.push([
          x * 1000 + 500,
          y * 1000 + 500,
          Math.min(z + lip, Math.max(z, heightAt(world.terrain, x, y))),
        ]),
      );
      return piece && !gone.has(piece) ? [{ name: groupName(content, piece), spots }] : [];
    });
  return (body, near) => {
    if (body !== 'walker') return [...crew(body, near), ...outlets(body, near)];
    const pieces = near ? [...piecesIn(structures.drawings, near)] : world.pieces;
    return [...crew(body, near), ...pieces.filter((piece) => !gone.has(piece)).flatMap(ofPiece)];
  };
}

interface Severed {
  lost: Dependant[];
  /** Whether a node that is joined to the main ground now will still be afterwards. */
  isSafe: NodeTest;
}

/**
 * The dependants that a body can get to in `base` and could not after a change; undefined if there are none. Most
 * changes can simply be walked round. For the rest it fills out from the ends of the steps that go. That settles it
 * unless some steps are one-way, and only then is the site flooded.
 */
export function severedBy(
  mine: Mine,
  base: Supposition,
  change: DeckChange,
  body: BodyId,
  dependants: Dependants,
): Severed | undefined {
  const network = mine.nav.network(body);
  const { graph } = network;
  const nodesOf = ({ spots }: Dependant, steps: Steps): number[] =>
    spots.flatMap((spot) => {
      const node = network.nodeAt(spot);
      return node >= 0 && steps.canStand(node) && Math.abs(graph.pointOf(node)[2] - spot[2]) <= LEEWAY
        ? [node]
        : [];
    });
  const extents: Extent[] = mine.nav.withShafts(extentsOf(mine.content, change));
  const before = base.steps(body);
  const atRisk = nodesAtRisk(network, before, extents);
  if (atRisk.size === 0) return undefined;
  const { bottom, top } = extents.reduce(joinExtents);
  const near = dependants(
    body,
    extents.map((extent) => ({
      rect: grow(cover(extent.rect), 1),
      bottom: extent.bottom - 2 * LEEWAY,
      top: extent.top,
    })),
  ).filter(
    (dependant) =>
      dependant.spots.some(([, , z]) => z > bottom - 3 * LEEWAY && z < top + LEEWAY) &&
      nodesOf(dependant, before).length > 0,
  );
  const isClear = (dependant: Dependant): boolean =>
    nodesOf(dependant, before).every((node) => !atRisk.has(node));
  if (near.every(isClear) && canGoRound(before, atRisk)) return undefined;
  const isPlain = before === network.moves && graph.isTwoWay;
  const fans = stepsAround(network, before, extents);
  const after = base.suppose(change, (then) => {
    const steps = then.steps(body);
    const isOutOf =
      (isIn: (node: number) => boolean) =>
      (dependant: Dependant): boolean => {
        const nodes = nodesOf(dependant, steps);
        return nodes.length > 0 ? !nodes.some(isIn) : !dependant.agent;
      };
    const pockets = pocketsOf(steps, [
      ...looseEnds(fans, steps),
      ...near.flatMap((dependant) => nodesOf(dependant, steps)),
    ]);
    const watched = pockets.size > 0 ? dependants(body) : near;
    const suspects = watched.filter(isOutOf((node) => !pockets.has(node)));
    if (suspects.length === 0 && pockets.size === 0) return undefined;
    const isGround = (node: number): boolean => node < graph.cellCount && steps.canStand(node);
    const outside = nearestOnMainGround(
      network,
      mine.world.rally,
      (node) => isGround(node) && !pockets.has(node),
    );
    if (outside >= 0 && (suspects.length === 0 || isPlain))
      return {
        home: outside,
        isSafe: (node: number) => !pockets.has(node) && !atRisk.has(node),
        lost: suspects,
      };
    const home = outside >= 0 ? outside : nearestOnMainGround(network, mine.world.rally, isGround);
    const safe = fill(steps, home < 0 ? [] : [home]);
    const isSafe = (node: number): boolean => safe[node] === 1;
    return { home, isSafe, lost: watched.filter(isOutOf(isSafe)) };
  });
  if (!after || after.home < 0 || after.lost.length === 0) return undefined;
  const reached = isPlain ? undefined : fill(before, [after.home]);
  const wasReached = (node: number): boolean =>
    reached ? reached[node] === 1 : network.regions.reaches(after.home, node);
  const lost = after.lost.filter((dependant) => nodesOf(dependant, before).some(wasReached));
  return lost.length > 0 ? { lost, isSafe: after.isSafe } : undefined;
}

/** Walkers, and the class of each machine on the site. Their networks are brought up to date, as a supposition needs. */
export function bodiesAtWork(mine: Mine): BodyId[] {
  const bodies = mine.nav.bodies.filter(
    (body) => body === 'walker' || mine.world.agents.some((agent) => mine.kindOf(agent).body === body),
  );
  for (const body of bodies) mine.nav.network(body).regions.work(Number.POSITIVE_INFINITY);
  return bodies;
}

/** Gives warnings about a change, from the site as it will be once all that is ordered has been built. */
export type AccessCheck = (base: Supposition) => string[];

/** Supposing what is ordered costs more than most checks do, so they share it. One that is undefined has nothing to ask. */
export function runAccessChecks(mine: Mine, checks: readonly (AccessCheck | undefined)[]): string[][] {
  if (!checks.some(Boolean)) return checks.map(() => []);
  const ordered = { remove: [], add: [...mine.structures.pending.values()], levels: [] };
  return new Supposition(mine.nav).suppose(ordered, (base) => checks.map((check) => check?.(base) ?? []));
}

/** People walk through such a piece. */
export function isDecoration({ objects }: Content, piece: Piece): boolean {
  return piece.kind === 'object' && objects[piece.object].decoration;
}

/** Says who and what a change would cut off. */
export function cutOffCheck(mine: Mine, change: DeckChange): AccessCheck | undefined {
  if ([...change.remove, ...change.add].every((piece) => isDecoration(mine.content, piece))) return undefined;
  const bodies = bodiesAtWork(mine);
  const dependants = allAtRisk(mine, change.remove);
  return (base) => {
    const lost = bodies.flatMap((body) => severedBy(mine, base, change, body, dependants)?.lost ?? []);
    const names = [...new Set(lost.map(({ name }) => name))];
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
    return names.length > 0 ? [`That cuts off ${names.slice(0, NAMED).join(', ')}${more}.`] : [];
  };
}
