import { placeText } from '../../../core/base/wording.ts';
import { baseOf, boundsOfPieces, transplant } from '../../../core/decks/shapes.ts';
import { piecesNamed, place } from '../../../core/features/camp/place.ts';
import { towerOf } from '../../../core/features/camp/towers.ts';
import {
  type Plan,
  sizeOf,
  type Turn,
  toMetres,
  turnedBy,
  turnedSize,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece } from '../../../core/state/world.ts';
import type { Ghost, Tool } from '../../tool.ts';
import { centred, DeckTool, faceNear } from './deck-tool.ts';
import type { DeckView } from './deck-view.ts';
import { restNote } from './rest-notes.ts';

/** An object, or a blueprint: a shipped one, which stands on the ground, or the player's own. */
export class PlaceTool extends DeckTool {
  readonly id: string;
  readonly title: string;
  hints: Tool['hints'];
  override readonly onDecks: boolean;
  rot: Turn = 0;
  protected readonly pieces: Piece[];
  /** Whether a tower turns to face a pit wall. It stops once the player turns it beside one. */
  private fitsWalls = true;

  constructor(decks: DeckView, id: string) {
    super(decks);
    const { blueprints, objects } = decks.mine.content;
    const shipped = Object.hasOwn(blueprints, id) ? blueprints[id] : undefined;
    const about = shipped ? `${shipped.about} ` : '';
    this.id = id;
    this.pieces = piecesNamed(decks.mine, id);
    this.title = this.pieces[0].of ?? objects[id].name;
    this.onDecks = !shipped;
    this.hints = {
      mouse: `${about}Click to build; R turns it.`,
      touch: `${about}Tap where it should stand.`,
    };
  }

  /** A tower near a pit wall turns its open side to it. */
  override point(_mine: Mine, at: Plan): void {
    const tower = this.fitsWalls && towerOf(this.pieces);
    const face = tower && faceNear(this.decks, at);
    this.centre = at;
    if (!face) return;
    this.rot = ((face.up - tower.side + 360) % 360) as Turn;
    this.centre = face.centreFor(turnedSize(sizeOf(boundsOfPieces(this.pieces)), tower.side)[0]);
  }

  rotate(): void {
    this.fitsWalls &&= !(this.centre && faceNear(this.decks, this.centre));
    this.rot = turnedBy(this.rot, 90);
  }

  override after(reply: Record<string, unknown>): Tool | undefined {
    return this.onDecks ? super.after(reply) : undefined;
  }

  protected ghostAt(mine: Mine, centre: Plan): Ghost {
    const { rot } = this;
    const rect = centred(centre, turnedSize(sizeOf(boundsOfPieces(this.pieces)), rot));
    const at: Plan = [rect.x0, rect.y0];
    return this.plan(
      place,
      { kind: this.id, at, rot, z: this.onDecks ? this.decks.zAt(centre) : undefined },
      (planned) => ({
        rect,
        shape: { kind: 'building', pieces: transplant(this.pieces, { at, z: 0, rot }) },
        detail: planned
          ? `${this.onDecks ? 'On the deck' : 'Stands'} at ${placeText(at)}, at ${toMetres(baseOf(planned.edit.add))} m.`
          : '',
        caution: planned && restNote(mine, planned.edit.add),
      }),
    );
  }
}
