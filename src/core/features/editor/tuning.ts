import { decimal } from '../../base/decimal.ts';
import { Refusal } from '../../base/refusal.ts';
import { quoted, suggestion } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import {
  amountText,
  outOfRange,
  rangeText,
  type Tunable,
  tunables,
  tunablesOf,
  tuned,
  waitsFor,
} from '../../state/tuning.ts';
import { oresIn } from '../../terrain/rock.ts';
import { searched } from './tune-search.ts';

const WORDS: Record<string, boolean> = { on: true, true: true, off: false, false: false };

/** A switch's word, or a figure, which may be written as it is shown: "$2,500", "8m/s". */
function valueIn(word: string, { unit }: Tunable): number | boolean {
  if (Object.hasOwn(WORDS, word)) return WORDS[word];
  const bare = word.replace(/^\$|°$|,(?=\d{3}\b)/g, '');
  const suffix = unit.replace('$', '');
  return decimal(suffix && bare.endsWith(suffix) ? bare.slice(0, -suffix.length).trim() : bare) + 0;
}

export const tune = defineOrder({
  name: 'tune',
  summary:
    "Editing: overrides a speed, slope, price or cost for this level, at once. With no value, goes back to the content's own.",
  params: {
    path: param.bare({
      ...param.text('PATH'),
      inPack: ({ content }) => ({ choices: tunables(content).map(({ path }) => path) }),
    }),
    value: param.bare(param.optional(param.text('VALUE'))),
  },
  needs: 'editing',
  plan({ world, pack }, { path: typed, value }) {
    const all = tunables(pack.content);
    const found = all.find((each) => each.path.toLowerCase() === typed.toLowerCase());
    if (!found) {
      const near = searched(pack.content, tunablesOf(pack.content, world), typed).slice(0, 3);
      const hint =
        near.length > 0
          ? ` Did you mean ${near.map(({ path }) => path).join(' or ')}?`
          : suggestion(
              typed,
              all.map(({ path }) => path),
            );
      throw new Refusal(
        'not_tunable',
        `There is no value ${quoted(typed)} to tune.${hint} List them with tunables.`,
      );
    }
    const { path, minimum = 0 } = found;
    const { [path]: _old, ...tuning } = world.tuning;
    const word = value?.trim().toLowerCase();
    if (word) tuning[path] = valueIn(word, found);
    if (typeof tuning[path] === 'number' && typeof found.value === 'number' && tuning[path] < minimum)
      throw outOfRange(found, `cannot be less than ${minimum}`);
    const { geology } = tuned(pack.content, tuning);
    const unsold = world.brief.contracts.find(({ ore }) => ore && !oresIn(geology).includes(ore))?.ore;
    const warnings = [
      word && waitsFor(world, path),
      unsold &&
        `A contract wants ${geology.rocks[unsold].name.toLowerCase()}, which has no price, so it cannot be filled.`,
    ];
    return {
      cost: 0,
      found,
      tuning,
      warnings: warnings.filter((warning): warning is string => Boolean(warning)),
    };
  },
  apply(mine, { found: { path, name, unit }, tuning }) {
    mine.world.tuning = tuning;
    // A value that is tuned while the level is tried out stays with the level.
    if (mine.draft?.isOwn) mine.draft.world.tuning = { ...tuning };
    mine.become();
    return {
      message: Object.hasOwn(tuning, path)
        ? `${name} is now ${amountText(tuning[path], unit)}.`
        : `${name} is back to its usual value.`,
    };
  },
});

export const listTunables = defineQuery({
  name: 'tunables',
  summary: 'Lists the values that tune can change, or those that some words find, such as truck.',
  params: { word: param.bare(param.optional(param.text('WORD'))) },
  ask({ world, pack }, { word = '' }) {
    const listed = searched(pack.content, tunablesOf(pack.content, world), word).map((each) => ({
      ...each,
      value: world.tuning[each.path] ?? each.value,
      usual: each.value,
    }));
    const lines = listed.map((each) => {
      const range = rangeText(each);
      return `${each.path}  ${each.name} is ${amountText(each.value, each.unit)}${range && ` (${range})`}`;
    });
    return { message: lines.join('\n') || 'There is none like that.', tunables: listed };
  },
});
