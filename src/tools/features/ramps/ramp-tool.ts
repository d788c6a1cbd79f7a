import { Refusal } from '../../../core/base/refusal.ts';
import { dollars } from '../../../core/base/wording.ts';
import { bodyName } from '../../../core/decks/naming.ts';
import { cutOffTiers, fleetBody } from '../../../core/features/ramps/access.ts';
import {
  gradeOfShape,
  groundDrop,
  naturalDepth,
  shortOfPit,
  steepestGrade,
} from '../../../core/features/ramps/grading.ts';
import { buildRamp } from '../../../core/features/ramps/orders.ts';
import type { Offer } from '../../../core/features/ramps/road-planner.ts';
import { spiral } from '../../../core/features/ramps/spiral.ts';
import { cellOf, type Plan, squaredDistance, toMetres, toMm } from '../../../core/geometry/plane.ts';
import { gradeOf } from '../../../core/geometry/slope.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { BodyId, Rules } from '../../../core/state/content.ts';
import { RAMP_WIDTHS } from '../../../core/state/content.ts';
import type { RampShape } from '../../../core/state/world.ts';
import { legCell, legsOfPath, type RampLine, rampLength } from '../../../core/terrain/ramp-path.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { type Choice, clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';
import type { WorkingGame } from '../../worker/standing-job.ts';
import { rampLook, snapToAxis } from './ramp-ghost.ts';
import { RoadAdvisor } from './road-advisor.ts';
import { rampThrough, wallNear } from './wall-finder.ts';

/** A drag that begins within this many metres of the last corner adds a leg; any other begins a new ramp. */
const GRAB = 2;

/** The planner pays a little more for a road that starts near the foot of one in use. */
function offerName({ aim, cost }: Offer, all: readonly Offer[]): string {
  if (aim === 'cheapest' && all.some((other) => other.cost < cost)) return 'Carry on';
  return aim[0].toUpperCase() + aim.slice(1);
}

/** What can be done from a first corner. */
function promptAt(mine: Mine, at: Plan): string {
  if (wallNear(mine, at))
    return 'Straight cuts through this wall, and Spiral winds down round the pit. Or choose the next corner.';
  if (cutOffTiers(mine, at).length > 0) return 'Have a road to here suggested, or choose the next corner.';
  return 'Now choose the next corner, or the foot. Each leg runs north, south, east or west.';
}

export class RampTool implements Tool {
  readonly id = 'ramp';
  readonly title = 'Ramp';
  readonly collects = true;
  readonly hints = {
    mouse: 'Click its top and then each corner, or drag. Or click a pit floor or wall for a ready-made road.',
    touch: 'Tap its top and then each corner. Or tap a pit floor or wall for a ready-made road.',
  };
  private corners: Plan[] = [];
  private readonly rules: Rules['ramp'];
  private width: RampShape['width'];
  /** Metres; undefined to meet the floor. */
  private depth?: number;
  /** Degrees; undefined until it is touched. */
  private grade?: number;
  /** The rim from which a spiral is being shown. */
  private spiralFrom?: Plan;
  private advisor?: RoadAdvisor;
  private drag?: { from: Plan; kept: Plan[] };
  /** The last ghost's road, from which the steppers step. */
  private planned?: RampShape;
  /** A long road is not planned again until something has changed. */
  private readonly ghosts = new ThrottledMemo<Ghost>(THROTTLE_MS.quote);
  private readonly game: WorkingGame;

  constructor(game: WorkingGame) {
    this.game = game;
    this.rules = game.mine.content.rules.ramp;
    this.width = this.rules.defaultWidth;
  }

  get isShaping(): boolean {
    return this.advisor?.isLooking ?? false;
  }

  private get line(): RampLine {
    return { path: this.corners, width: this.width };
  }

  /** A new corner in line with the last, carried on to a pit's floor if it stops just short of one. */
  private extend(mine: Mine, kept: Plan[], at: Plan): void {
    const path = [...kept, snapToAxis(kept[kept.length - 1], at)];
    const [leg] = legsOfPath(path.slice(-2));
    const short =
      leg.length > 0 ? shortOfPit(mine.world.terrain, mine.content.rules, { path, width: this.width }) : 0;
    this.corners =
      leg.length > 0
        ? [...kept, legCell(leg, leg.length + (kept.length === 1 && this.drag ? short : 0))]
        : kept;
    this.spiralFrom = undefined;
    this.dropAdvisor();
  }

  point(mine: Mine, at: Plan): void {
    this.drag = undefined;
    if (this.corners.length > 0 && !this.spiralFrom && !(this.advisor && this.corners.length === 1))
      this.extend(mine, this.corners, at);
    else this.restart(cellOf(at));
  }

  stretch(mine: Mine, from: Plan, to: Plan): void {
    if (this.drag?.from !== from) {
      const last = this.corners.at(-1);
      const continues = last && squaredDistance([last[0] + 0.5, last[1] + 0.5], from) <= GRAB * GRAB;
      if (!continues) this.restart(cellOf(from));
      this.drag = { from, kept: this.corners };
    }
    this.extend(mine, this.drag.kept, to);
    // A drag out of a pit means the same ramp as a drag into it.
    const climbs = -groundDrop(mine.world.terrain, this.line) >= toMm(mine.content.rules.ramp.minPitDrop);
    if (climbs && this.drag.kept.length === 1) this.corners = this.corners.toReversed();
  }

  nudge(by: Plan): void {
    const moved = ([x, y]: Plan): Plan => [x + by[0], y + by[1]];
    this.corners = this.corners.map(moved);
    this.spiralFrom &&= moved(this.spiralFrom);
  }

  undo(): void {
    if (this.spiralFrom) this.spiralFrom = undefined;
    else this.corners = this.corners.slice(0, -1);
    this.dropAdvisor();
  }

  /** Looks for roads to a floor. */
  suggest(at: Plan, body: BodyId): void {
    this.restart(at);
    this.advisor = new RoadAdvisor(this.game, at, body);
  }

  workSlice(): boolean {
    if (!this.advisor?.refresh()) return false;
    const [first] = this.advisor.offers;
    if (first) this.adopt(first);
    return true;
  }

  putDown(): void {
    this.dropAdvisor();
  }

  private dropAdvisor(): void {
    this.advisor?.stop();
    this.advisor = undefined;
  }

  private restart(start: Plan): void {
    this.dropAdvisor();
    Object.assign(this, {
      corners: [start],
      spiralFrom: undefined,
      depth: undefined,
      grade: undefined,
    });
  }

  /** An offer becomes ordinary corners, to be edited like any others. */
  private adopt({ shape }: Offer): void {
    const meetsPit = shape.drop >= toMm(this.rules.minPitDrop);
    Object.assign(this, {
      corners: shape.path,
      width: shape.width,
      depth: meetsPit ? undefined : toMetres(shape.drop),
      grade: undefined,
    });
  }

  choices(mine: Mine): Choice[] {
    const { advisor, corners } = this;
    const choices: Choice[] = (advisor?.offers ?? []).map((offer, _, all) => ({
      label: `${offerName(offer, all)} ${dollars(offer.cost)}`,
      pressed: corners === offer.shape.path && this.width === offer.shape.width,
      choose: () => this.adopt(offer),
    }));
    if (corners.length !== 1) return choices;
    const wall = wallNear(mine, corners[0]);
    if (wall) {
      choices.push(
        {
          label: 'Straight',
          choose: () =>
            Object.assign(this, {
              corners: rampThrough(mine, wall, this.width),
              spiralFrom: undefined,
              advisor: undefined,
            }),
        },
        {
          label: 'Spiral',
          pressed: this.spiralFrom !== undefined,
          choose: () => Object.assign(this, { spiralFrom: wall.rim, advisor: undefined }),
        },
      );
    }
    for (const tier of this.spiralFrom ? [] : cutOffTiers(mine, corners[0])) {
      choices.push({
        label: `Suggest for ${tier === fleetBody(mine) ? 'your fleet' : bodyName(mine.content, tier)}`,
        pressed: advisor?.body === tier,
        choose: () => this.suggest(corners[0], tier),
      });
    }
    return choices;
  }

  /** A chosen grade, kept between the gentlest that reaches the depth and the steepest cut. */
  private gradeFor(mine: Mine): number | undefined {
    const { rules } = mine.content;
    if (this.grade === undefined) return undefined;
    const depth = this.depth ?? toMetres(naturalDepth(mine.world.terrain, rules, this.line));
    const gentlest = this.spiralFrom ? 1 : Math.ceil(gradeOf(depth, rampLength(this.line)) * 10) / 10;
    return clamp(this.grade, gentlest, Math.floor(steepestGrade(rules) * 10) / 10);
  }

  steppers(mine: Mine): Stepper[] {
    if (this.corners.length < 2 && !this.spiralFrom) return [];
    const grade = this.gradeFor(mine) ?? (this.planned && gradeOfShape(this.planned));
    const depth = this.depth ?? (this.planned && toMetres(this.planned.drop));
    const shown = (value: number | undefined, unit: string): string =>
      value === undefined ? 'Auto' : `${Number(value.toFixed(1))}${unit}`;
    const stepDepth = (by: number): void => {
      const next = Math.round(depth ?? mine.content.rules.bench) + by;
      this.depth = next > 0 ? next : undefined;
    };
    return [
      {
        label: 'Width',
        value: `${this.width} m`,
        step: (by) =>
          Object.assign(this, { width: RAMP_WIDTHS[RAMP_WIDTHS.indexOf(this.width) + by] ?? this.width }),
      },
      { label: 'Depth', value: shown(depth, ' m'), step: stepDepth },
      {
        label: 'Grade',
        value: shown(grade, '°'),
        step: (by) => Object.assign(this, { grade: Math.round(grade ?? 20) + by }),
      },
    ];
  }

  ghost(mine: Mine): Ghost | undefined {
    const { corners, width, depth, spiralFrom, advisor } = this;
    if (corners.length === 0) return undefined;
    const settings = { width, depth, grade: this.gradeFor(mine) };
    const [order, args] = spiralFrom
      ? [spiral, { layout: 'spiral', from: spiralFrom, ...settings }]
      : [buildRamp, { path: corners, ...settings }];
    const ghost = this.ghosts.get(this.game, [JSON.stringify(args)], () =>
      ghostOf(mine, order as typeof buildRamp, args, (planned) => {
        this.planned = planned?.shape;
        return rampLook(mine, this.line, planned, spiralFrom !== undefined);
      }),
    );
    const others = advisor?.offers
      .filter(({ shape }) => shape.path !== corners)
      .map(({ shape, cost }) => ({ line: shape, cost }));
    if (corners.length > 1 || spiralFrom) return { ...ghost, others };
    if (advisor?.outcome instanceof Refusal) return { ...ghost, outcome: advisor.outcome };
    return {
      ...ghost,
      outcome: new Refusal('unfinished', advisor ? 'Looking for roads…' : promptAt(mine, corners[0])),
    };
  }
}
