import { boundsOfPieces, transplant } from '../../../core/decks/shapes.ts';
import { move } from '../../../core/features/camp/alterations.ts';
import {
  centreOf,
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
import { MoveMachineTool } from '../plant/machine-tool.ts';
import { isLoneMachine } from '../plant/picking.ts';
import { type Args, piecesChosen } from './choosing.ts';
import { centred, DeckTool, faceNear } from './deck-tool.ts';
import type { DeckView, Shown } from './deck-view.ts';

/** Carries pieces to where it is pointed, and onto whichever deck is chosen meanwhile. */
class MoveTool extends DeckTool {
  readonly id = 'move';
  readonly title = 'Move';
  readonly hints = { mouse: 'Click where it should go. R turns it.', touch: 'Tap where it should go.' };
  private readonly selection: Args;
  private readonly pieces: Piece[];
  private readonly pickedOn: Shown;
  private rot: Turn = 0;
  /** Cleared once the player turns it. */
  private fitsWalls = true;

  constructor(decks: DeckView, selection: Args) {
    super(decks);
    decks.lookInside();
    this.selection = selection;
    this.pieces = piecesChosen(decks.mine, selection);
    this.pickedOn = decks.shown;
  }

  /** Near a pit wall, a flight of stairs by itself stands against it, as it does when it is built. */
  override point(_mine: Mine, at: Plan): void {
    const [flight, ...others] = this.pieces;
    this.centre = at;
    if (flight?.kind !== 'stairs' || others.length > 0 || !this.fitsWalls) return;
    const face = faceNear(this.decks, at);
    this.rot = face ? (((face.up - flight.rot + 360) % 360) as Turn) : 0;
    if (face) this.centre = face.centreFor(turnedSize(sizeOf(flight.rect), flight.rot)[0]);
  }

  rotate(): void {
    this.fitsWalls = false;
    this.rot = turnedBy(this.rot, 90);
    this.centre ??= centreOf(boundsOfPieces(this.pieces));
  }

  override after(): undefined {}

  protected ghostAt(_mine: Mine, centre: Plan): Ghost {
    const { rot, pieces, decks } = this;
    const rect = centred(centre, turnedSize(sizeOf(boundsOfPieces(pieces)), rot));
    const at: Plan = [rect.x0, rect.y0];
    // Furniture goes onto the floor that is showing. A building on the ground finds its own level.
    const isLoose = !pieces.some(({ kind }) => kind === 'floor');
    const onto = isLoose
      ? (decks.z ?? Math.round(decks.heightAt(centre) / 500) / 2)
      : decks.shown === this.pickedOn
        ? undefined
        : decks.z;
    return this.plan(move, { ...this.selection, at, onto, rot }, (planned) => ({
      rect,
      shape: { kind: 'building', pieces: transplant(pieces, { at, z: 0, rot }) },
      detail: planned ? `${planned.name}, at ${toMetres(planned.z)} m` : '',
    }));
  }
}

/** The tool that carries a selection. A machine by itself snaps to ports, as it did when it was placed. */
export function moveToolFor(decks: DeckView, selection: Args): Tool {
  const pieces = piecesChosen(decks.mine, selection);
  const machine = pieces.find((piece) => piece.kind === 'machine');
  const isAlone = machine && !selection.rect && isLoneMachine(decks.mine, machine);
  return isAlone ? new MoveMachineTool(decks, machine) : new MoveTool(decks, selection);
}
