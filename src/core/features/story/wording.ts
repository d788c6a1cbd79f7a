import { capitalised, clockText, counted, dollars, placeText, quoted } from '../../base/wording.ts';
import type { Call } from '../../commands/order.ts';
import { type Args, checkArgs, type Params } from '../../commands/params.ts';
import { TOOL_NAMES } from '../../commands/permission.ts';
import { centreOf, type Rect, rectAt, union } from '../../geometry/plane.ts';
import { thingsIn } from '../../levels/things.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Rule, ruleName, type Trigger, watchOf } from '../../state/story.ts';
import { tunables } from '../../state/tuning.ts';
import { contractText } from '../economy/contracts.ts';
import { goalText } from '../economy/goals.ts';
import { allow, contract, goal, goalIn } from '../editor/briefing.ts';
import { grant, say } from './actions.ts';
import { callsOf } from './lines.ts';

// Rules in plain words, for the designer.

const VISITOR_NAMES = { anyone: 'anyone', person: 'someone on foot', machine: 'a machine', truck: 'a truck' };

/** What each of the level's goals or contracts asks: those that it starts with, and then those that its rules add. */
export function askedOf(mine: Mine, kind: 'goal' | 'contract'): string[] {
  const { brief, story } = mine.world;
  const toCome = brief.rules
    .filter(({ name }) => !watchOf(story, name)?.fired)
    .flatMap((rule) => callsOf(mine.pack, rule))
    .filter(({ order, args }) => order.name === kind && args.remove === undefined);
  return [
    ...(kind === 'goal'
      ? brief.goals.map((each) => goalText(mine, each))
      : brief.contracts.map((each) => contractText(mine, each))),
    ...toCome.map((call) => actionText(mine, call).replace(/^.*?: /, '')),
  ];
}

function triggerText(mine: Mine, when: Trigger, repeats: boolean): string {
  const opening = repeats ? 'Each time' : 'When';
  const more = repeats ? ' more' : '';
  switch (when.kind) {
    case 'time':
      return when.amount === 0 ? 'At the start' : `${repeats ? 'Every' : 'At'} ${clockText(when.amount)}`;
    case 'sold':
      return `${opening} ${when.amount.toLocaleString('en-US')} t${more} has been sold`;
    case 'depth':
      return `${opening} the ground is dug ${when.amount} m ${repeats ? 'deeper' : 'down'}`;
    case 'enters':
      return `${opening} ${VISITOR_NAMES[when.who]} enters ${quoted(when.area)}`;
    case 'goal':
    case 'contract': {
      const asked = askedOf(mine, when.kind)[when.amount - 1];
      if (!asked) return `When a ${when.kind} that the level does not have is met`;
      return `When the ${when.kind} "${asked}" is ${when.kind === 'goal' ? 'met' : 'filled'}`;
    }
    case 'slips':
      return when.amount === 1
        ? `${opening} a wall slips`
        : `${opening} ${when.amount}${more} walls have slipped`;
    case 'built':
      return `${opening} this is built: ${thingsIn(mine.content).get(when.thing)}${when.amount > 1 ? ` × ${when.amount}` : ''}`;
    case 'after':
      return `${opening} ${ruleName(when.rule).replace('R', 'r')} is done`;
  }
}

/** When a rule fires, as the first half of a sentence. */
export function timingText(mine: Mine, { when, wait, times }: Rule): string {
  return [
    triggerText(mine, when, times !== 1),
    wait > 0 && `after a wait of ${clockText(wait)}`,
    times !== null && times > 1 && `${counted(times, 'time')} at most`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Around the places that an order names, if it names any. */
export function placeOfCall({ order, args }: Call): Rect | undefined {
  const rects = Object.entries(order.params).flatMap(([key, { form }]) => {
    const given = args[key] as number[] | number[][] | undefined;
    if (!given || (form !== 'point' && form !== 'points')) return [];
    return ((form === 'point' ? [given] : given) as number[][]).map(([x, y]) => rectAt([x, y], 0));
  });
  return rects.length > 0 ? rects.reduce(union) : undefined;
}

function whereText(call: Call): string {
  const rect = placeOfCall(call);
  return rect ? ` at ${placeText(centreOf(rect).map(Math.round))}` : '';
}

/** The arguments whose names do not speak for themselves. */
const PHRASES: Partial<Record<string, (value: string) => string>> = {
  rot: (degrees) => `turned ${degrees}°`,
  z: (metres) => `${metres} m up`,
  by: (metres) => `by ${metres} m`,
  depth: (metres) => `${metres} m deep`,
  width: (metres) => `${metres} m wide`,
  height: (metres) => `${metres} m high`,
};

function otherText(mine: Mine, call: Call): string {
  const { order, args } = call;
  const { content } = mine;
  const names = new Map([
    ...thingsIn(content),
    ...[content.crew, content.geology.rocks].flatMap((table) =>
      Object.entries<{ name: string }>(table).map(([id, { name }]): [string, string] => [id, name]),
    ),
    ...(order.name === 'tune' ? tunables(content) : []).map(({ path, name }): [string, string] => [
      path,
      name,
    ]),
  ]);
  const words = Object.entries(order.params).flatMap(([key, { form, bare }]) => {
    const value = args[key];
    if ((!value && (key === 'rot' || value !== 0)) || form === 'point' || form === 'points') return [];
    const word = names.get(`${value}`) ?? `${value}`.replaceAll('_', ' ');
    return form === 'flag' ? key : bare ? word : (PHRASES[key]?.(word) ?? `${key} ${word}`);
  });
  const verb = capitalised(order.name).replaceAll('_', ' ');
  return `${verb}${words.length > 0 ? `: ${words.join(', ')}` : ''}${whereText(call)}`;
}

/** What one of a rule's orders does. */
export function actionText(mine: Mine, call: Call): string {
  const argsFor = <P extends Params>({ name, params }: { name: string; params: P }): Args<P> =>
    checkArgs(mine.pack, name, params, call.args);
  if (call.args.remove !== undefined) return `Remove ${call.order.name} ${call.args.remove}`;
  switch (call.order.name) {
    case 'say': {
      const { text, at } = argsFor(say);
      return `Say "${text}"${at ? ', and point' : ''}`;
    }
    case 'goal': {
      const added = goalIn(argsFor(goal));
      return added ? `Add a goal: ${goalText(mine, added)}` : 'Add a goal';
    }
    case 'contract': {
      const { tonnes = 0, ore, due, within, reward = 0 } = argsFor(contract);
      const time = within ? `within ${clockText(within)}` : `by ${clockText(due ?? 0)}`;
      return `Add a contract: ${contractText(mine, { tonnes, ore })} ${time}, for ${dollars(reward)}`;
    }
    case 'allow': {
      const { tool, state } = argsFor(allow);
      return `${state === 'off' ? 'Take away' : 'Allow'}: ${TOOL_NAMES[tool]}`;
    }
    case 'grant': {
      const { cash } = argsFor(grant);
      return `${cash < 0 ? 'Charge' : 'Grant'} ${dollars(Math.abs(cash))}`;
    }
    case 'hire':
      return `Grant crew: ${mine.content.crew[`${call.args.kind}`].name}`;
    case 'slip':
      return `Slip the wall${whereText(call)}${call.args.in ? `, ${clockText(Number(call.args.in))} after it cracks` : ''}`;
    default:
      return otherText(mine, call);
  }
}
