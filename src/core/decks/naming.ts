import type { BodyId, Content } from '../state/content.ts';
import type { Piece } from '../state/world.ts';

/** What a piece is, to head a panel. */
export function titleOf({ pieces, objects, plant }: Content, piece: Piece): string {
  switch (piece.kind) {
    case 'floor':
      return 'Floor';
    case 'wall':
      return piece.height <= 1000 ? 'Railing' : 'Wall';
    case 'door':
      return pieces.doors[piece.style].name;
    case 'stairs':
      return pieces.flights[piece.style].name;
    case 'lift':
      return pieces.lifts[piece.style].name;
    case 'machine':
      return plant.machines[piece.machine].name;
    case 'conveyor':
      return plant.conveyors[piece.style].name;
    case 'object':
      return objects[piece.object].name;
  }
}

/** What a piece was placed as, with its id: "canteen 7" or "wall 9". */
export function groupName(content: Content, piece: Piece): string {
  return `${(piece.of ?? titleOf(content, piece)).toLowerCase()} ${piece.building}`;
}

/** A piece, in a sentence: "the counter of canteen 7" or "wall 9". */
export function nameOf(content: Content, piece: Piece): string {
  const title = titleOf(content, piece);
  const group = groupName(content, piece);
  return piece.of === undefined || piece.of === title ? group : `the ${title.toLowerCase()} of ${group}`;
}

/** All who have a body, in a sentence: "people", or the name of a tier. */
export function bodyName({ rules }: Content, body: BodyId): string {
  return body === 'walker' ? 'people' : rules.bodies[body].name.toLowerCase();
}
