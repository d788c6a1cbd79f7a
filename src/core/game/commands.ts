import { Refusal } from '../base/refusal.ts';
import { lineOf } from '../commands/lines.ts';
import * as param from '../commands/params.ts';
import { draftOf } from '../features/editor/modes.ts';
import { levelOf } from '../levels/capture.ts';
import { LONGEST_LINK, packText, unpackText } from '../levels/link.ts';
import { LINK_MARK } from '../levels/schema.ts';
import { advance } from '../sim/scheduler.ts';
import { UNTIL } from './attention.ts';
import { runTicks, TICKS } from './game.ts';
import { defineGameCommand } from './host.ts';
import { NEW_PARAMS, newMine } from './new-game.ts';
import { opened, openText } from './opening.ts';
import { status } from './status.ts';

// The commands that start, run and share a game without any file. The console and the library both have them.

export const start = defineGameCommand({
  name: 'new',
  summary: 'Starts a game, paused.',
  params: NEW_PARAMS,
  run: (host, args, given) =>
    opened(
      host,
      newMine(args, host.pack, host.shippedLevels),
      args.level ? `Level ${args.level}.` : `A new ${args.site} site.`,
      {
        line: lineOf({ order: { name: 'new', params: NEW_PARAMS }, args: given }),
      },
    ),
});

export const open = defineGameCommand({
  name: 'open',
  summary: 'Opens the level in a link.',
  params: { link: param.bare(param.text('LINK')) },
  run: (host, { link: given }) => openText(host, 'the link', unpackText(given)),
});

export const link = defineGameCommand({
  name: 'link',
  summary: 'Packs the level into the end of a link, which follows the address of any copy of the game.',
  params: {},
  run({ mine }) {
    const fragment = LINK_MARK + packText(JSON.stringify(levelOf(draftOf(mine), mine.content)));
    if (fragment.length <= LONGEST_LINK) return { message: fragment, fragment };
    const sizes = `${fragment.length} characters, and a link holds ${LONGEST_LINK}`;
    throw new Refusal(
      'too_large',
      `The level is too large for a link: it needs ${sizes}. Share it as a file, with export NAME.level.json.`,
    );
  },
});

export const tick = defineGameCommand({
  name: 'tick',
  summary:
    'Runs whole seconds of game time, and reports the status. With until, it stops early at the outcome, or also when something needs the player.',
  params: { ticks: param.bare(param.optional(TICKS)), until: param.optional(param.oneOf(UNTIL)) },
  run: ({ mine, attention }, { ticks = 1, until }) => runTicks(mine, attention, ticks, until),
});

export const step = defineGameCommand({
  name: 'step',
  summary: 'Runs tenths of a second, and reports the status.',
  params: { steps: param.bare(param.optional(TICKS)) },
  run({ mine }, { steps = 1 }) {
    advance(mine, steps);
    return status.ask(mine, {});
  },
});
