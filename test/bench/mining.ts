import { attempt } from '../../src/core/base/refusal.ts';
import { planFor } from '../../src/core/commands/order.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { PitTool } from '../../src/tools/features/pits/pit-tool.ts';
import { TipTool } from '../../src/tools/features/tips/tip-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { pitToDepth, plannedPit, shaft, TIP_PLACES, trench } from '../support/mining-plays.ts';
import { minedPit } from '../support/pit-plans.ts';
import { percent, quantile, sum, table, time } from './measure.ts';

const FRAME = 1e6 / 60;
const MOVES = 200;
const MINED = 60;
const thousands = (dollars) => `${Math.round(dollars / 1000)}`;

/** Drags a side of an outline, a metre in each frame. Returns the time of each frame, of one whole plan, and the frames between two pictures. */
function drag(Tool, across, { benches = 2, form } = {}) {
  const play = new Play(
    newMine({ site: 'generated', seed: 3, size: 256, mining: 'full', progression: 'on', cash: 1e9 }),
  );
  const { hand, mine } = play;
  hand.use(new Tool(play));
  hand.tool
    .forms?.()
    .find(({ label }) => label === form)
    ?.choose();
  for (let n = 2; n < benches; n++) hand.tool.steppers(mine)[0].step(1);
  hand.stretch([8, 8], [8 + across, 8 + across]);
  const side = hand.ghost.handles.find(({ kind }) => kind === 'side');
  const pictures = new Set();
  const frames = Array.from({ length: MOVES }, (_, n) =>
    time(() => {
      play.update(() => side.drag([0, 8 - Math.abs((n % 32) - 16)]));
      play.workSlice();
      pictures.add(hand.ghost.shape.picture);
    }),
  );
  const { order, args } = hand.ghost;
  const plans = Array.from({ length: 21 }, () => time(() => attempt(() => planFor(mine, order, args))));
  const inFrames = (micros) => (micros / FRAME).toFixed(2);
  return [
    ...[0.5, 0.95, 1].map((share) => inFrames(quantile(frames, share))),
    (MOVES / pictures.size).toFixed(1),
    inFrames(quantile(plans, 0.5)),
  ];
}

export function ghosts() {
  drag(PitTool, 100, { benches: 6 });
  table(
    'A ghost during a drag, in frames of 16.7 ms',
    ['', 'Median frame', '95th percentile', 'Longest', 'Between two pictures', 'One whole plan'],
    [
      ['Round pit, 100 m across, 15 m deep', ...drag(PitTool, 100, { benches: 3 })],
      ['Round pit, 100 m across, 30 m deep', ...drag(PitTool, 100, { benches: 6 })],
      ['Square pit, 100 m across, 30 m deep', ...drag(PitTool, 100, { benches: 6, form: 'Rectangle' })],
      ['Round pit, too small for 60 m', ...drag(PitTool, 100, { benches: 12 })],
      ['Tip, 50 m across', ...drag(TipTool, 50)],
    ],
  );
}

export function mined() {
  const runs = Array.from({ length: MINED }, (_, seed) => {
    const { mine, quotes, faults, error } = minedPit(seed);
    if (faults.length > 0) console.log(`Seed ${seed}: ${faults.join('; ')}`);
    return { quotes, faults, error, pace: mine.world.step / 10 / sum(quotes.map(({ ticks }) => ticks)) };
  }).filter(({ quotes }) => quotes.length > 0);
  const paces = runs.map(({ pace }) => pace);
  console.log(
    `\nOf ${MINED} sites, ${runs.length} took a plan and ${runs.filter(({ quotes }) => quotes.length > 1).length} a pushback too.`,
  );
  console.log(
    `${runs.filter(({ faults }) => faults.length > 0).length} had a fault. The tonnes were out by ${percent(Math.max(...runs.map(({ error }) => error)), 2)} at most.`,
  );
  console.log(
    `Time taken over time quoted, least / median / most: ${[0, 0.5, 1].map((share) => quantile(paces, share).toFixed(2)).join(' / ')}`,
  );
  if (runs.some(({ faults }) => faults.length > 0)) process.exitCode = 1;
}

export function plays() {
  const seeds = [1, 2, 6, 7, 8];
  table(
    'Earned less spent over an hour with running costs, in thousands of dollars',
    ['Seed', 'Trench', 'Shaft', 'Pit, tip to the east', 'Pit, tip to the west'],
    seeds.map((seed) => [
      seed,
      ...[trench(seed), shaft(seed), ...Object.values(TIP_PLACES).map((rect) => plannedPit(seed, rect))].map(
        ({ net }) => thousands(net),
      ),
    ]),
  );
  const depths = [10, 15, 20];
  table(
    'The same for the smallest round pit of each depth, mined out',
    ['Seed', ...depths.map((depth) => `${depth} m`)],
    seeds.map((seed) => [seed, ...depths.map((depth) => thousands(pitToDepth(seed, depth).net))]),
  );
}
