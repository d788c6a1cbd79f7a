import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import { quoted } from '../../base/wording.ts';
import { defineOrder, defineSlowOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { requireFullMining } from '../../commands/permission.ts';
import { type Conveyor, conveyorThrough, measure, pathOf } from '../../decks/conveyors.ts';
import {
  isPlant,
  type Machine,
  machineKind,
  settingName,
  settingOf,
  settingsOf,
} from '../../decks/machines.ts';
import { nameOf } from '../../decks/naming.ts';
import { grow, inMetres, planOf, rectAt } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { ConveyorId } from '../../state/plant.ts';
import { choose, SELECTION } from '../camp/chosen.ts';
import { applyEdit, type EditQuote, quoteEdit } from '../camp/edit.ts';
import { exchangeOf } from '../camp/edit-inverse.ts';
import { applyNew, quoteNew } from '../camp/siting.ts';
import { pathThrough } from './laying.ts';
import { calledOf, crossedWarning, feedOf, unfedWarning } from './miswiring.ts';
import { linksOf, PlantNetwork } from './network.ts';
import { missText } from './stoppages.ts';

export interface ConveyorQuote extends EditQuote {
  conveyor: Conveyor;
  /** The names of what would feed it, and of what it would feed. */
  from?: string;
  to?: string;
}

interface Joins extends Pick<ConveyorQuote, 'from' | 'to'> {
  isFromSide: boolean;
  warning?: string;
}

const PATH = { path: param.spots };
const ROUTED = { ...PATH, find: param.flag };

/** Refuses a conveyor that is set against a port which it could not work with. Returns what it joins. */
function joinsOf(mine: Mine, conveyor: Conveyor): Joins {
  const { content, world } = mine;
  const network = new PlantNetwork(content, [...world.pieces.filter(isPlant), conveyor], world.tips);
  const unit = network.of(conveyor);
  const [link] = unit.links.out;
  const isMissed = ({ missed }: typeof link): boolean =>
    missed?.unit === unit && (missed.why === 'coarse' || unit.sources.length === 0);
  const missed = link.missed ? link : network.units.flatMap(linksOf).find(isMissed);
  if (missed) {
    const code = missed.missed?.why === 'coarse' ? 'not_crushed' : 'not_joined';
    throw new Refusal(
      code,
      `It would carry nothing: ${missText(missed)}.`,
      grow(rectAt(planOf(missed.port.at), 0), 1),
    );
  }
  const [source] = unit.sources;
  return {
    from: source && calledOf(source),
    to: link.tip ? 'tip' : link.to && calledOf(link.to),
    isFromSide: feedOf(unit)?.port.is === 'side',
    warning: source ? crossedWarning(unit) : unfedWarning(network, unit, planOf(pathOf(conveyor)[0])),
  };
}

function laying<P extends typeof PATH, const N extends ConveyorId>(style: N, params: P, summary: string) {
  return defineSlowOrder({
    name: style,
    needs: 'plant',
    summary,
    params,
    *planning(mine, args): Resumable<ConveyorQuote> {
      const { path: spots, find = false } = args as param.Args<typeof ROUTED>;
      requireFullMining(mine, 'Plant');
      const conveyor = conveyorThrough(style, yield* pathThrough(mine, style, spots, find));
      const quote = quoteNew(mine, [conveyor], []);
      const { from, to, isFromSide, warning } = joinsOf(mine, conveyor);
      const start = from ? `the ${from}${isFromSide ? "'s side" : ''}` : 'nothing';
      const result = `${Math.round(measure(conveyor.path).length)} m, from ${start} to ${to ? `the ${to}` : 'nothing'}`;
      const warnings = [...(quote.warnings ?? []), ...(warning ? [warning] : [])];
      return { ...quote, conveyor, from, to, result, warnings };
    },
    apply(mine, quote) {
      const { conveyor, from = null, to = null, result } = quote;
      const { message, ...outcome } = applyNew(mine, quote);
      const { length, lift } = measure(conveyor.path);
      const path = pathOf(conveyor).map(inMetres);
      return {
        ...outcome,
        message: `${message} It runs ${result}.`,
        path,
        length: Math.round(10 * length) / 10,
        lift,
        from,
        to,
      };
    },
  });
}

export const belt = laying(
  'belt',
  ROUTED,
  'Lays a belt from its tail to its head. A place with no height takes that of a port there, or the lowest that fits. With find, it takes any way between two places.',
);

export const chute = laying(
  'chute',
  PATH,
  'Lays a chute, which only falls, takes rock of any size and may pass through floors.',
);

export const adjust = defineOrder({
  name: 'adjust',
  needs: 'nothing',
  summary:
    'Sets what a screen sorts out (lean, plain, rich, waste or an ore), or whether a bin blends (pass or blend).',
  params: { setting: param.bare(param.text('SETTING')), ...SELECTION },
  plan(mine, { setting: given, ...selection }) {
    const { content } = mine;
    const setting = given.toLowerCase();
    const { cuts } = choose(mine, { ...selection, only: 'machine' });
    const choicesOf = ({ whole }: (typeof cuts)[number]): string[] =>
      settingsOf(content.geology, machineKind(content, whole as Machine));
    const choices = [...new Set(cuts.flatMap(choicesOf))];
    if (choices.length === 0) throw new Refusal('no_setting', 'Only a screen or a bin has a setting.');
    if (!choices.includes(setting))
      throw new Refusal(
        'bad_argument',
        `setting must be one of ${choices.join(', ')}, not ${quoted(given)}.`,
      );
    const swaps = cuts
      .filter(
        (cut) => choicesOf(cut).includes(setting) && settingOf(content, cut.whole as Machine) !== setting,
      )
      .map((cut) => ({ ...cut, next: { ...(cut.whole as Machine), setting } }));
    if (swaps.length === 0) throw new Refusal('no_change', 'It is set to that already.');
    const name = swaps.length === 1 ? nameOf(content, swaps[0].whole) : `${swaps.length} machines`;
    return quoteEdit(mine, {
      cost: 0,
      name,
      setting,
      label: `setting ${name}`,
      edit: { ...exchangeOf(swaps), levels: [] },
    });
  },
  apply: (mine, quote) =>
    applyEdit(
      mine,
      quote,
      `Set ${quote.name} to ${settingName(mine.content.geology, quote.setting).toLowerCase()}.`,
    ),
});
