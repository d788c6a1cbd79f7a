import { type Call, defineOrder, type Order, type Result } from '../../../core/commands/order.ts';
import * as param from '../../../core/commands/params.ts';
import { area } from '../../../core/features/story/orders.ts';
import { slip } from '../../../core/features/walls/orders.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { byName } from '../../../core/state/story.ts';
import type { Play } from '../../play/play.ts';
import { plotTool } from '../../plot-tool.ts';
import type { Ghost, Tool } from '../../tool.ts';
import { Brush } from '../editor/brush-tools.ts';

// The tools with which the places in a rule are pointed at.

/** Metres across an area or a slip that is put down by a tap. */
const SIDE = 12;

export class AreaTool extends Brush {
  readonly id = 'area';
  readonly title = 'Area';
  readonly field: { label: string; value: string };
  private readonly onSet: (name: string) => void;

  /** With no name, it makes a new area. */
  constructor({ world }: Mine, onSet: (name: string) => void, name?: string, size: Plan = [SIDE, SIDE]) {
    super(size);
    let number = 1;
    while (byName(world.brief.areas, `Area ${number}`)) number++;
    this.field = { label: 'Name', value: name ?? `Area ${number}` };
    this.onSet = onSet;
  }

  override after({ name }: Result): undefined {
    this.onSet(`${name}`);
  }

  protected stroke({ world }: Mine): [Order, Record<string, unknown>, string] {
    const name = this.field.value || ' ';
    return [area, { name }, byName(world.brief.areas, name) ? 'The area of that name moves here' : ''];
  }
}

export class SlipTool extends Brush {
  readonly id = 'slip';
  readonly title = 'Slip';
  override readonly hints = {
    mouse: 'Drag over the top of the wall that gives way.',
    touch: 'Drag over the top of the wall that gives way. Two fingers move the map.',
  };

  constructor() {
    super([SIDE, SIDE]);
  }

  override ghost(mine: Mine): Ghost | undefined {
    const ghost = super.ghost(mine);
    return ghost && { ...ghost, detail: ('result' in ghost.outcome && ghost.outcome.result) || '' };
  }

  override after(): undefined {}

  protected stroke(): [Order, Record<string, unknown>, string] {
    return [slip, {}, ''];
  }
}

/** An order that is never carried out: `play.capture` takes it, for the place in its arguments. */
const point = defineOrder({
  name: 'point',
  summary: 'Chooses a place.',
  needs: 'nothing',
  params: { at: param.place },
  plan: () => ({ cost: 0 }),
  apply: () => ({ message: '' }),
});

/** Puts a tool in hand until it has been used or put down, and then calls `back`, unless another has been taken up. */
export function lendTool(play: Play, tool: Tool, back: () => void, take?: (call: Call) => void): void {
  tool.putDown = () => {
    play.capture = undefined;
    queueMicrotask(() => play.hand.tool || !play.isEditing || back());
  };
  play.hand.use(tool);
  play.capture = take && { take };
}

export function pointAtPlace(play: Play, back: () => void, take: (at: Plan) => void): void {
  lendTool(play, plotTool(point, 1, 'Point', 'the place that the message is about'), back, ({ args }) =>
    take(args.at as Plan),
  );
}
