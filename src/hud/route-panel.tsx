import type { VNode } from 'preact';
import { isAloft } from '../core/decks/plots.ts';
import { NO_ROUTE } from '../core/game/route-queries.ts';
import { cellUnder, toMetres } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import type { Leg } from '../core/routing/legs.ts';
import { BODY_IDS } from '../core/state/content.ts';
import type { Play } from '../tools/play.ts';
import { type Finding, Probe } from '../tools/probe.ts';
import { Card } from './controls.tsx';

function legText({ world }: Mine, { kind, from, to, fromBench, toBench }: Leg): string {
  const way = to[2] < from[2] ? 'down' : 'up';
  if (kind === 'stairs' || kind === 'lift')
    return from[2] === to[2] ? `across the ${kind}` : `${way} the ${kind}`;
  if ([from, to].every((end) => isAloft(world.terrain, ...cellUnder(end), end[2])))
    return `across the deck at ${toMetres(to[2])} m`;
  if (kind === 'ramp') return `${way} a ramp to bench ${toBench}`;
  return fromBench === toBench ? `along bench ${toBench}` : `gently ${way} to bench ${toBench}`;
}

function verdict(mine: Mine, { route, legs }: Finding): VNode {
  if (!route) return <>Choose a place on the map to see the way there.</>;
  if (!route.found) return <span class="bad">No route: {NO_ROUTE[route.reason]}.</span>;
  return (
    <>
      <b>Costs as much as {Math.round(route.cost)} m of level ground:</b>{' '}
      {legs.map((leg) => legText(mine, leg)).join(', ') || 'it is there already'}.
    </>
  );
}

export function toggleRoutes(play: Play): void {
  play.ask(play.probe ? undefined : new Probe(play.decks.level === undefined ? 't1' : 'walker'));
}

/** The reach of each class of body, and the route between two places. */
export function RoutePanel({ play, probe }: { play: Play; probe: Probe }): VNode {
  const set = (change: Partial<Probe>): void => play.update(() => Object.assign(probe, change));
  const movingStart = probe.next === 'from';
  return (
    <Card title="Routes" kind="routes" onClose={() => play.ask(undefined)}>
      <div class="row even">
        {BODY_IDS.map((body) => (
          <button key={body} type="button" aria-pressed={probe.body === body} onClick={() => set({ body })}>
            {play.mine.content.rules.bodies[body].name}
          </button>
        ))}
      </div>
      <p class="legend">
        <small>
          <i class="reached" /> Can reach <i class="cut-off" /> Cut off <i class="unfit" /> Does not fit
        </small>
      </p>
      <p class="scroll" data-testid="route">
        {movingStart ? 'Choose where to start from.' : verdict(play.mine, probe.finding(play.mine))}
      </p>
      <div class="row even">
        <button
          type="button"
          aria-pressed={movingStart}
          onClick={() => set({ next: movingStart ? 'to' : 'from' })}
        >
          Move start
        </button>
        <button
          type="button"
          aria-pressed={probe.avoidVehicles}
          onClick={() => set({ avoidVehicles: !probe.avoidVehicles })}
        >
          Avoid parked
        </button>
      </div>
    </Card>
  );
}
