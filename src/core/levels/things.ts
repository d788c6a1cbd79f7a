import { isBuilt } from '../decks/pieces.ts';
import type { Content } from '../state/content.ts';
import type { Piece, World } from '../state/world.ts';

// What a rule can wait to see built.

const EARTHWORKS = { ramp: 'Ramp', pit: 'Pit, mined out', tip: 'Tip' };
const PIECES = { floor: 'Floor', wall: 'Wall', door: 'Door', stairs: 'Stairs', lift: 'Lift' };

/** Their names, by id. */
export function thingsIn({ blueprints, plant, objects }: Content): Map<string, string> {
  const named = [blueprints, plant.machines, plant.conveyors, objects].flatMap((table) =>
    Object.entries<{ name: string }>(table).map(([id, { name }]): [string, string] => [id, name]),
  );
  return new Map([...Object.entries(EARTHWORKS), ...named, ...Object.entries(PIECES)]);
}

function idOf(piece: Piece): string {
  if (piece.kind === 'machine') return piece.machine;
  if (piece.kind === 'object') return piece.object;
  return piece.kind === 'conveyor' ? piece.style : piece.kind;
}

/** How many of a thing are finished. A blueprint counts once all its pieces are. */
export function countBuilt(world: World, { blueprints }: Content, thing: string): number {
  if (thing === 'ramp') return world.ramps.filter(({ work }) => !work).length;
  if (thing === 'pit') return world.pits.filter(({ state, stopped }) => state === 'done' && !stopped).length;
  if (thing === 'tip') return world.tips.length;
  if (!Object.hasOwn(blueprints, thing))
    return world.pieces.filter((piece) => isBuilt(piece) && idOf(piece) === thing).length;
  const groups = new Set([
    ...world.buildings.filter(({ blueprint }) => blueprint === thing).map(({ id }) => id),
    ...world.pieces.filter(({ of }) => of === blueprints[thing].name).map(({ building }) => building),
  ]);
  for (const piece of world.pieces) if (!isBuilt(piece)) groups.delete(piece.building);
  return groups.size;
}
