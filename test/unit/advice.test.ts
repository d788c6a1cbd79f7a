import { expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { verdictsOf } from '../../src/core/doctor/verdicts.ts';
import { cutOffTiers } from '../../src/core/features/ramps/access.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { objectivesOf } from '../../src/hud/features/economy/objectives.ts';
import { DeckView } from '../../src/tools/features/camp/deck-view.ts';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { play, playFixed } from '../support/play.ts';

const LOOP =
  'build_ramp start:-12,8 end:10,8 width:3\ntick 150\none_way id:28 dir:up\none_way id:29 dir:down';

test('a contract is marked late while the jam lasts, and not once it is cleared', {
  tags: 'long',
}, async () => {
  const second = async (script) =>
    objectivesOf((await playFixed(`new level:single-lane\n${script}`)).mine)[1];
  const jammed = await playFixed('new level:single-lane\ntick 350');
  const notes = [];
  for (let look = 0; look < 8; look++) {
    await jammed.must('tick 50');
    notes.push(objectivesOf(jammed.mine)[1].note);
  }
  expect(objectivesOf(jammed.mine)[1].text).toMatch(/^Deliver 7,000 t more .*ore$/);
  // The pace is good for a moment when a convoy has just tipped.
  expect(notes.filter((note) => note.endsWith('Late at this pace')).length).toBeGreaterThanOrEqual(7);
  expect((await second(`${LOOP}\ntick 200`)).note).toMatch(/bonus$/);
});

test('a floor of rubble that is out of reach is an alarm, and spoil on a ledge is not', async () => {
  const advice = async (script) => {
    const { mine } = await playFixed(script);
    return {
      ...adviceFor(mine, notices(mine), finish(verdictsOf(mine))),
      codes: notices(mine).map(({ code }) => code),
    };
  };
  expect(await advice('new level:first-ramp')).toMatchObject({ isAlert: true, action: 'ramp' });
  const spoil = await advice(`new level:single-lane\n${LOOP}\ntick 200`);
  expect(spoil.codes).toEqual(['debris_out_of_reach']);
  expect([spoil.isAlert, spoil.verdict]).toEqual([undefined, undefined]);
});

test('no road is suggested that the only digger could not take', async () => {
  expect(cutOffTiers((await playFixed('new level:deep-spiral')).mine, [0, 5])).toEqual(['t2', 't3']);
});

test('a road that is too dear is refused, and still drawn with its figures', async () => {
  const { mine } = await playFixed('new level:tight-claim');
  const tool = new RampTool({ mine });
  for (const corner of [
    [9, -6],
    [-7, -6],
    [-7, 12],
    [0, 12],
  ])
    tool.point(mine, corner);
  const { outcome, detail } = tool.ghost(mine);
  expect(outcome.code).toBe('insufficient_funds');
  expect(detail).toMatch(/^41 m, 3 legs/);
});

test('while building, the deck selector stops a storey above a bare floor', async () => {
  const decks = new DeckView(await play('new level:high-camp'));
  decks.seen = decks.mine.world.terrain.box;
  expect(decks.stops()).toEqual(['ground', 'roofs']);
  decks.building = true;
  expect(decks.stops()).toEqual(['ground', 2500, 'roofs']);
});
