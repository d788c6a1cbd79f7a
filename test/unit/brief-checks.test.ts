import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const BARE = 'new flat size:32\nedit\nlevel ore:painted\nallow claim off';
/** 10 m by 10 m by 5 m, at 2.8 t to the cubic metre. */
const COPPER = `${BARE}\npaint copper rect:2,2;12,12 bench:2`;
const NO_CREW = COPPER.replace('size:32', 'size:32 crew:none');
const CRUSHER = 'place crusher at:-14,-14';

async function errorsOf(script) {
  const { findings } = await (await play(script)).must('check');
  return findings.filter(({ level }) => level === 'error');
}

test.each([
  ['no_ore', `${BARE}\ngoal ore:100`],
  ['no_ore', `${BARE}\ngoal rate:10`],
  ['no_ore', `${BARE}\ngoal cash:90000`],
  ['no_ore', `${COPPER}\ncontract tonnes:10 ore:gold due:600`],
  ['no_ore', `${COPPER}\ngoal ore:100\nallow drill off\nallow ramp off`],
  ['too_little_ore', `${COPPER}\n${CRUSHER}\nallow crusher off\ngoal ore:1401`],
  ['too_little_ore', `${COPPER}\ncontract tonnes:1000 ore:copper due:600\ncontract tonnes:1000 due:900`],
  ['too_little_ore', `${COPPER}\ngoal cash:90000`],
  ['too_little_ore', 'new flat size:32\nedit\nallow claim off\ngoal ore:9000000'],
  ['no_crew', `${NO_CREW}\ngoal ore:100\nallow crew off`],
  ['no_crew', `${NO_CREW}\ngoal ore:100\nallow crew off\nwhen time:5 do:"spawn digger-t1 at:0,0"`],
  ['no_outlet', `${COPPER}\ngoal ore:100\nallow crusher off`],
  ['no_outlet', `${COPPER}\ngoal ore:100\nallow crusher off\nplace dump at:-14,-14`],
  ['no_outlet', `${COPPER}\ngoal ore:100\nallow crusher off\nwhen time:5 do:"place dump at:-14,-14"`],
  ['no_outlet', `${COPPER}\ngoal waste:100\nallow dump off`],
  ['too_little_cash', `${NO_CREW}\ngoal ore:100\nlevel budget:9000`],
  ['too_little_cash', `${NO_CREW}\ngoal ore:100\n${CRUSHER}\nlevel budget:0`],
  ['goal_out_of_reach', `${BARE}\ngoal beds:4\nallow build off`],
  ['goal_out_of_reach', `${BARE}\ngoal depth:900`],
  ['goal_out_of_reach', `${BARE}\ngoal depth:5\nallow drill off\nallow ramp off`],
  ['goal_out_of_reach', `${BARE}\ngoal reach:90,90`],
  ['no_goal', `${BARE}\nlevel deadline:60`],
  ['won_at_start', `${BARE}\ngoal cash:100`],
  ['won_at_start', `${BARE}\ngoal reach:5,5\nwhen time:600 do:"goal ore:5"`],
])('the checks name a level that cannot work: %s, case %#', async (code, script) => {
  expect((await errorsOf(script)).map((finding) => finding.code)).toEqual([code]);
});

test.each([
  ['nothing is asked', BARE],
  ['there is just enough ore', `${COPPER}\n${CRUSHER}\nallow crusher off\ngoal ore:1400`],
  ['a mill makes it count for more', `${COPPER}\ngoal ore:1420`],
  [
    'a grade counts for its ore',
    `${BARE}\npaint rich-gold rect:2,2;12,12\ncontract tonnes:100 ore:gold due:600`,
  ],
  ['land can be bought', 'new flat size:32\nedit\ngoal ore:9000000'],
  ['the ore is broken', `${COPPER}\ndrill rect:2,2;12,12 depth:10\nblast\ngoal ore:100\nallow drill off`],
  ['a crew can be hired', `${NO_CREW}\ngoal ore:100`],
  ['machines can be sold for the cash', `${BARE}\ngoal cash:21000`],
  ['a rule brings ore', `${BARE}\ngoal ore:100\nwhen time:5 do:"paint gold rect:2,2;12,12"`],
  ['a rule allows hiring', `${NO_CREW}\ngoal ore:100\nallow crew off\nwhen time:5 do:"allow crew"`],
  [
    'a rule brings the crew',
    `${NO_CREW}\ngoal ore:100\nallow crew off\nwhen time:5 do:"spawn digger-t1 at:0,0" do:"spawn hauler-t1 at:5,0"`,
  ],
  ['a rule builds the outlet', `${COPPER}\ngoal ore:100\nallow crusher off\nwhen time:5 do:"${CRUSHER}"`],
  ['a rule grants cash', `${NO_CREW}\ngoal ore:100\nlevel budget:0\nwhen time:5 do:"grant cash:20000"`],
  ['a rule takes the goal away', `${BARE}\ngoal ore:100\ngoal cash:5\nwhen time:5 do:"goal remove:1"`],
  ['a rule sets the goal', `${BARE}\nlevel deadline:60\nwhen time:5 do:"goal cash:5"`],
  ['a met goal leads to another', `${COPPER}\ngoal cash:100\nwhen goal:1 wait:30 do:"goal ore:100"`],
])('the checks raise no alarm where %s', async (_, script) => {
  expect(await errorsOf(script)).toEqual([]);
});

test('the checks say how much ore there is, and keep up with the level', async () => {
  const script = `${COPPER}\n${CRUSHER}\nallow crusher off\ncontract tonnes:5000 ore:copper due:600`;
  const [{ message }] = await errorsOf(script);
  expect(message).toMatch(
    /^The contract for 5,000 t of copper ore needs more ore than there is.* 1,400 t at most\.$/,
  );
  expect(await errorsOf(`${script}\npaint copper rect:-5,-5;15,15 bench:3`)).toEqual([]);
});
