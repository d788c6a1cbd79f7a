import { type Plan, sizeOf, toMetres, turnedSize } from '../../../core/geometry/plane.ts';
import { byId, type Piece } from '../../../core/state/world.ts';
import type { Tool } from '../../tool.ts';
import { ConveyorTool } from '../plant/conveyor-tool.ts';
import { MachineTool } from '../plant/machine-tool.ts';
import type { DeckView } from './deck-view.ts';
import { FurnitureTool } from './furniture-tool.ts';
import { PlaceTool } from './place-tool.ts';
import { AreaTool, ConnectorTool, DoorTool, WallTool } from './structure-tools.ts';

/** The tool that makes another piece like this one. */
function toolLike(decks: DeckView, piece: Piece): Tool {
  switch (piece.kind) {
    case 'floor':
      return Object.assign(new AreaTool(decks, 'floor'), { finish: piece.finish });
    case 'wall':
      return Object.assign(new WallTool(decks), { height: toMetres(piece.height) });
    case 'door':
      return Object.assign(new DoorTool(decks), { style: piece.style });
    case 'lift':
      return Object.assign(new ConnectorTool(decks, 'lift'), {
        style: piece.style,
        rise: toMetres(piece.rise),
      });
    case 'stairs': {
      const [, width] = turnedSize(sizeOf(piece.rect), piece.rot);
      return Object.assign(new ConnectorTool(decks, piece.style), {
        rot: piece.rot,
        rise: toMetres(piece.rise),
        width,
      });
    }
    case 'machine':
      return Object.assign(new MachineTool(decks, piece.machine), { rot: piece.rot });
    case 'conveyor':
      return new ConveyorTool(decks, piece.style);
    case 'object': {
      const { content, world } = decks.mine;
      const prefab =
        content.objects[piece.object].price === undefined ? byId(world.buildings, piece.building) : undefined;
      const tool = prefab ? new PlaceTool(decks, prefab.blueprint) : new FurnitureTool(decks, piece.object);
      return Object.assign(tool, { rot: piece.rot });
    }
  }
}

export function pipette(decks: DeckView): Tool {
  let at: Plan | undefined;
  return {
    id: 'pipette',
    title: 'Pipette',
    hints: { mouse: 'Click a piece to build more like it.', touch: 'Tap a piece to build more like it.' },
    onDecks: true,
    point(_mine, place) {
      at = place;
    },
    nudge() {},
    handOver() {
      const piece = at && decks.pieceAt(at);
      return piece && toolLike(decks, piece);
    },
    ghost: () => undefined,
  };
}
