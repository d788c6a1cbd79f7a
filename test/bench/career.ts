import { clockText } from '../../src/core/base/wording.ts';
import { BOTS } from '../../src/core/playtest/bots.ts';
import { playCareer } from '../support/careers.ts';
import { COMPETENT } from '../support/playtests.ts';

/** `CAREER_SEEDS=3..5` plays fewer. */
const [FIRST, LAST] = (process.env.CAREER_SEEDS ?? '1..20').split('..').map(Number);

/** Every bot plays two hours of each seed. A line is printed as each game ends, since they take long. */
export function career(): void {
  const wins = Object.fromEntries(COMPETENT.map((name) => [name, 0]));
  const counts = { idle: 0, lazy: 0, deep: 0 };
  for (let seed = FIRST; seed <= LAST; seed++) {
    const runs = BOTS.map(({ name }) => {
      const run = playCareer(seed, name);
      console.log(
        `Seed ${seed}, ${name}: score ${run.score} at ${clockText(run.ticks)}, ${run.misses} quotas missed, ` +
          `${run.benches} benches, ${run.given('pushback')} pushbacks, ${run.hasPlant ? 'a' : 'no'} plant`,
      );
      return run;
    });
    const [idle, lazy, ...competent] = runs;
    const [best] = competent.toSorted((a, b) => b.score - a.score);
    wins[best.bot]++;
    counts.idle += Number(idle.outcome === 'lost' && idle.ticks <= 2700);
    counts.lazy += Number(2 * lazy.score < best.score);
    counts.deep += Number(
      competent.some((run) => run.benches >= 6 && run.given('pushback') > 0 && run.hasPlant),
    );
  }
  console.log(`Of ${LAST - FIRST + 1} seeds, idle play ends within three quarters on ${counts.idle}.`);
  console.log(`The lazy bot scores under half of the best on ${counts.lazy}.`);
  console.log(`A bot ends with six benches, a pushback and a plant on ${counts.deep}.`);
  console.log(
    `Best: ${Object.entries(wins)
      .map(([name, count]) => `${name} on ${count}`)
      .join(', ')}.`,
  );
}
