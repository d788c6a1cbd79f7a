const sum = (values) => values.reduce((total, value) => total + value, 0);
const litres = (rock) => sum(Object.values(rock));

/** Litres missing from the ground, less all that is known to lie, ride or have left elsewhere. */
export function unaccountedRock({ terrain, rubble, agents, ledger, stocks }) {
  const dug = sum([...terrain.natural].map((height, n) => height - terrain.heights[n]));
  const inPlant = Object.values(stocks).flatMap(({ held, out, side, parcels }) => [
    held,
    out,
    side,
    ...parcels.map(({ rock }) => rock),
  ]);
  const loose = sum(
    [...Object.values(rubble).map((pile) => pile.rock), ...agents.map((agent) => agent.load), ...inPlant].map(
      litres,
    ),
  );
  return dug + ledger.imported + ledger.stacked - loose - litres(ledger.crushed) - litres(ledger.dumped);
}
