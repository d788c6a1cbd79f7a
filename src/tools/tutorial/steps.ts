import { counted } from '../../core/base/wording.ts';
import type { Verdict } from '../../core/doctor/verdicts.ts';
import { isCharged } from '../../core/features/blasting/orders.ts';
import type { Rect } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { holds, isEmpty } from '../../core/terrain/rock.ts';
import { rampPrice } from './cash.ts';
import { breaksOre, drillPlace, wallPlace } from './places.ts';

export const TUTORIAL = 'tutorial';

export const STEP_IDS = ['drill', 'blast', 'fire', 'ramp', 'haul', 'contract'] as const;

/** Alerts that hold no step up. The lesson has its own warning about cash. */
const PASSING: readonly string[] = ['traffic_jam', 'cash_low'];

export interface Step {
  id: (typeof STEP_IDS)[number];
  title: string;
  /** Why it is done, or what is being waited for. */
  text: string;
  /** The button of the build bar that does it. A step without one only takes time. */
  action?: string;
  /** The least that it can cost, in dollars. */
  price?: number;
  /** What to press on the map, in words, and a search for where that is. */
  target?: { name: string; find(): Rect | undefined };
}

function drillStep(mine: Mine): Step {
  const { ledger, patterns, rubble } = mine.world;
  const hasMissed = patterns.length + Object.keys(rubble).length > 0;
  const first = hasMissed
    ? 'That ground holds no ore. Copper is blue-green.'
    : 'Copper lies under the blue-green ground.';
  return {
    id: ledger.earned > 0 ? 'contract' : 'drill',
    title: 'Drill the copper',
    text: ledger.earned > 0 ? 'The contract needs more ore.' : first,
    action: 'drill',
    price: mine.content.rules.blast.pricePerHole,
    target: { name: 'the marked ground', find: () => drillPlace(mine) },
  };
}

/** Whatever else holds the work up, in the crew's own words. */
function mendingStep(mine: Mine, id: Step['id'], { message, tool, notice: { rects } }: Verdict): Step {
  const target = tool === 'ramp' && rects && { name: 'the pit wall', find: () => wallPlace(mine, rects) };
  return { id, title: 'Work is held up', text: message, action: tool, target: target || undefined };
}

/** The first thing that a sale still lacks. It is read from the world alone, so nothing that is done or undone can wedge it. */
export function stepOf(mine: Mine, verdicts: readonly Verdict[]): Step {
  const { agents, ledger, patterns, ramps, rubble } = mine.world;
  const loose = [...Object.values(rubble).map(({ rock }) => rock), ...agents.map(({ load }) => load)];
  const hasOre = loose.some((rock) => holds(mine.content.geology, rock, 'ore'));
  const pattern = hasOre ? undefined : patterns.find(({ rect, floor }) => breaksOre(mine, rect, floor));
  if (!hasOre && !pattern) return drillStep(mine);
  if (pattern?.state === 'open')
    return {
      id: 'blast',
      title: 'Order the blast',
      text: 'It fires once the holes are charged and everyone is clear.',
      action: 'blast',
    };

  const id = pattern ? 'fire' : ledger.earned > 0 ? 'contract' : 'haul';
  const cutting = ramps.find(({ work }) => work)?.work;
  const held = verdicts.find(
    ({ notice: { code }, isAlert }) =>
      isAlert && !PASSING.includes(code) && !(cutting && code === 'debris_out_of_reach'),
  );
  if (held?.notice.code === 'debris_out_of_reach' && held.tool === 'ramp' && !pattern)
    return {
      ...mendingStep(mine, 'ramp', held),
      title: 'Cut a ramp',
      text: 'Nothing can climb the wall of a pit.',
      price: rampPrice(mine),
    };
  if (held) return mendingStep(mine, id, held);
  if (pattern) {
    const charged = `${pattern.holes.filter(isCharged).length} of ${counted(pattern.holes.length, 'hole')} charged.`;
    return {
      id,
      title: 'Stand by for the blast',
      text: pattern.state === 'clearing' ? 'Everyone clear!' : charged,
    };
  }
  if (id === 'contract')
    return {
      id,
      title: 'Fill the contract',
      text: 'Your first ore is sold. Keep it coming, and the level is won.',
    };
  // The alert about the new pit comes a moment after the blast.
  if (ramps.length === 0 && agents.every(({ task, load }) => task?.kind !== 'dig' && isEmpty(load)))
    return { id: 'fire', title: 'Stand by for the blast', text: 'The dust is settling.' };
  const text = cutting
    ? `The digger has cut ${cutting.done} of ${cutting.rows} m. The crew finds its own way.`
    : 'The digger loads, and the haulers drive to the crusher, which pays for each tonne.';
  return { id, title: 'Haul the ore', text };
}
