import { quoted, Refusal, suggestion } from '../../base/refusal.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { tunables, tunablesOf, tuned, waitsFor } from '../../state/tuning.ts';
import { oresIn } from '../../terrain/rock.ts';

const WORDS: Record<string, boolean> = { on: true, true: true, off: false, false: false };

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
    const paths = all.map((each) => each.path);
    const found = all.find((each) => each.path.toLowerCase() === typed.toLowerCase());
    if (!found)
      throw new Refusal(
        'not_tunable',
        `There is no value ${quoted(typed)} to tune.${suggestion(typed, paths)} List them with tunables.`,
      );
    const { path, name } = found;
    const { [path]: _old, ...tuning } = world.tuning;
    const word = value?.trim().toLowerCase();
    if (word)
      tuning[path] = Object.hasOwn(WORDS, word) ? WORDS[word] : Number(word.replace(/^\$|°$/g, '')) + 0;
    const { geology } = tuned(pack.content, tuning);
    const unsold = world.brief.contracts.find(({ ore }) => ore && !oresIn(geology).includes(ore))?.ore;
    const warnings = [
      word && waitsFor(world, path),
      unsold &&
        `A contract wants ${geology.rocks[unsold].name.toLowerCase()}, which has no price, so it cannot be filled.`,
    ];
    return {
      cost: 0,
      path,
      name,
      tuning,
      warnings: warnings.filter((warning): warning is string => Boolean(warning)),
    };
  },
  apply(mine, { path, name, tuning }) {
    mine.world.tuning = tuning;
    // A value that is tuned while the level is tried out stays with the level.
    if (mine.draft?.isOwn) mine.draft.world.tuning = { ...tuning };
    mine.become();
    return {
      message: Object.hasOwn(tuning, path)
        ? `${name} is now ${tuning[path]}.`
        : `${name} is back to its usual value.`,
    };
  },
});

export const listTunables = defineQuery({
  name: 'tunables',
  summary: 'Lists the values that tune can change, or those whose path holds a word.',
  params: { word: param.bare(param.optional(param.text('WORD'))) },
  ask({ world, pack }, { word = '' }) {
    const listed = tunablesOf(pack.content, world)
      .filter(({ path }) => path.toLowerCase().includes(word.toLowerCase()))
      .map(({ path, value, unit }) => ({ path, value: world.tuning[path] ?? value, usual: value, unit }));
    return {
      message:
        listed.map(({ path, value, unit }) => `${path} ${value} ${unit}`).join('\n') ||
        'There is none like that.',
      tunables: listed,
    };
  },
});
