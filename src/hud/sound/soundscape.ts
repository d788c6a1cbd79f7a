import { leastFirst } from '../../core/base/choosing.ts';
import { rectsOf } from '../../core/decks/pieces.ts';
import { networkOf, type Unit } from '../../core/features/plant/network.ts';
import { stockOf } from '../../core/features/plant/stocks.ts';
import { centreOf, type Plan, squaredDistance } from '../../core/geometry/plane.ts';
import { daylightOf } from '../../tools/play/daylight.ts';
import type { Play } from '../../tools/play/play.ts';

/** The camera, as the place from which the mine is heard. */
export interface Ear {
  centre: Plan;
  /** CSS pixels to the metre. */
  scale: number;
  size: Plan;
}

export interface Placing {
  /** From 0 to 1. */
  level: number;
  /** From -1, left, to 1. */
  pan: number;
}

export type Loop = 'wind' | 'engines' | 'crusher' | 'belts' | 'mill' | 'screen' | 'chutes' | 'night';

/** The zoom at and above which a sound in the middle of the screen is at its loudest. */
const CLOSE_SCALE = 24;
const WIDEST_PAN = 0.8;
/** The loudness of a crusher with nothing to crush. */
const IDLING = 0.3;

function closeness({ scale }: Ear): number {
  return Math.min(1, Math.sqrt(scale / CLOSE_SCALE));
}

/** Half as loud at the screen's edge as in its middle, and soon lost beyond it. */
export function place(ear: Ear, [x, y]: Plan): Placing {
  const across = ((x - ear.centre[0]) * ear.scale) / (ear.size[0] / 2);
  const down = ((y - ear.centre[1]) * ear.scale) / (ear.size[1] / 2);
  return {
    level: closeness(ear) / (1 + (across * across + down * down) ** 2),
    pan: WIDEST_PAN * Math.max(-1, Math.min(1, across)),
  };
}

/** Many sources as one, which grows ever more slowly with their number. */
function chorus(ear: Ear, places: readonly Plan[], gain: number): Placing {
  let [power, pan] = [0, 0];
  for (const at of places) {
    const heard = place(ear, at);
    power += heard.level ** 2;
    pan += heard.level ** 2 * heard.pan;
  }
  return { level: gain * Math.sqrt(power / (power + 1)), pan: power > 0 ? pan / power : 0 };
}

/** The loop that a unit of plant is heard in while it works. Rock only slides through a hopper, a bin or a load-out, as down a chute. */
function loopOf({ piece, machine }: Unit): Loop {
  if (!machine) return piece.kind === 'conveyor' && piece.style === 'chute' ? 'chutes' : 'belts';
  if (machine.crushes) return 'crusher';
  return machine.sorts ? 'screen' : machine.recipe ? 'mill' : 'chutes';
}

/** A conveyor is heard from where it comes nearest. */
function sourceOf(ear: Ear, { piece }: Unit): Plan {
  const places = rectsOf(piece).map(centreOf);
  const [nearest] = leastFirst(places, (at) => squaredDistance(at, ear.centre));
  return nearest;
}

/** How each loop should sound now. Wind rises as the camera does, and machines stop with the clock. */
export function ambience(play: Play, ear: Ear, isCrushing: boolean): Record<Loop, Placing> {
  const { world, content } = play.mine;
  const running = play.clock.paused ? 0 : 1;
  const { lamps } = daylightOf(play);
  const machines = world.agents
    .filter(({ person, trip, worked }) => !person && (trip || worked > 0))
    .map(({ at }): Plan => [at[0] / 1000, at[1] / 1000]);
  const crushers = world.buildings
    .filter(({ blueprint }) => content.blueprints[blueprint].takes === 'ore')
    .map(({ rect }) => centreOf(rect));
  const working = networkOf(play.mine).units.filter((unit) => stockOf(play.mine, unit)?.state === 'working');
  const plant = (loop: Loop): Placing =>
    chorus(
      ear,
      working.filter((unit) => loopOf(unit) === loop).map((unit) => sourceOf(ear, unit)),
      running,
    );
  const [jaws, allInOne] = [plant('crusher'), chorus(ear, crushers, running * (isCrushing ? 1 : IDLING))];
  return {
    wind: { level: (1 - 0.6 * closeness(ear)) * (1 - 0.4 * lamps), pan: 0 },
    engines: chorus(ear, machines, running),
    crusher: jaws.level > allInOne.level ? jaws : allInOne,
    belts: plant('belts'),
    mill: plant('mill'),
    screen: plant('screen'),
    chutes: plant('chutes'),
    night: { level: lamps * (0.4 + 0.6 * closeness(ear)), pan: 0 },
  };
}
