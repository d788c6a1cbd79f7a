import { mouthOf, type Port, portsOf } from '../../../core/decks/ports.ts';
import { networkOf } from '../../../core/features/plant/network.ts';
import { type Plan, planOf, sizeOf, squaredDistance } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { PlantPiece } from '../../../core/state/world.ts';
import { clamp, type PortMark } from '../../tool.ts';
import type { DeckView } from '../camp/deck-view.ts';

/** A pointer may miss a port by this share of the screen's shorter side, within so many metres. */
const REACH = { share: 1 / 18, least: 1.5, most: 4 };

export type End = 'tail' | 'head';

export function reachOf({ seen }: DeckView): number {
  return clamp(REACH.share * Math.min(...sizeOf(seen)), REACH.least, REACH.most);
}

/** The end of a conveyor that would join a port. */
export function endFor({ is }: Port): End {
  return is === 'in' ? 'head' : 'tail';
}

export function isSamePort(a: Port | undefined, b: Port): boolean {
  return a?.piece === b.piece && a.at.every((mm, axis) => mm === b.at[axis]);
}

/** The ports that nothing is joined to, on the decks that are showing. `going` is about to be moved away. */
export function freePorts(decks: DeckView, going?: PlantPiece): Port[] {
  const { ports } = networkOf(decks.mine);
  return ports.all.filter((port) => {
    const { piece, at } = port;
    const isShown = piece.kind === 'machine' ? decks.shows(piece) : decks.showsAt(planOf(at), at[2]);
    return piece !== going && isShown && (ports.partnerOf(port)?.piece ?? going) === going;
  });
}

/** The free port that a press means: the nearest in reach, or else one of the machine that was pressed, an outlet first. */
export function portAt(decks: DeckView, at: Plan, end?: End): Port | undefined {
  const free = freePorts(decks).filter((port) => !end || endFor(port) === end);
  const miss = (port: Port): number => Math.sqrt(squaredDistance(mouthOf(port), at));
  const byMiss = free.sort((a, b) => miss(a) - miss(b));
  const piece = decks.pieceAt(at);
  const own = piece?.kind === 'machine' ? byMiss.filter((port) => port.piece === piece) : [];
  const [nearest] = own.length > 0 ? own : byMiss;
  if (nearest && miss(nearest) <= reachOf(decks)) return nearest;
  return own.find(({ is }) => is === 'out') ?? own.find(({ is }) => is === 'side') ?? own[0];
}

/** The ports of a piece that is there, each joined or free. */
export function portMarksOf(mine: Mine, piece: PlantPiece): PortMark[] {
  const { ports } = networkOf(mine);
  return portsOf(mine.content, piece).map((port) => ({
    port,
    state: ports.partnerOf(port) ? 'joined' : 'free',
  }));
}
