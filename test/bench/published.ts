import { movingAiFiles } from '../support/data.ts';
import { openMap } from './sites.ts';

/** Every Moving AI scenario against its published length. */
export function published() {
  let total = 0;
  let wrong = 0;
  for (const file of movingAiFiles()) {
    const { mine, pointOf, scenarios } = openMap(file);
    mine.nav.prepare('walker');
    for (const { from, to, length } of scenarios) {
      const route = mine.nav.route({ body: 'walker', from: pointOf(from), to: pointOf(to) });
      total++;
      if (route.found && Math.abs(route.cost - length) <= 1e-5 * length) continue;
      wrong++;
      console.log(
        `${file.name}: ${from} to ${to} is ${route.cost ?? route.reason}, and ${length} is published`,
      );
    }
  }
  console.log(
    total > 0
      ? `\n${total - wrong} of ${total} scenarios match their published length.`
      : '\nNo Moving AI data: skipped.',
  );
  if (wrong > 0) process.exitCode = 1;
}
