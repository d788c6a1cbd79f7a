import type { VNode } from 'preact';
import { isAloft } from '../../../core/decks/plots.ts';
import { linkText } from '../../../core/doctor/queries.ts';
import { NO_ROUTE } from '../../../core/features/routes/queries.ts';
import { cellUnder, toMetres } from '../../../core/geometry/plane.ts';
import type { Leg } from '../../../core/routing/legs.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { bodiesIn } from '../../../core/state/bodies.ts';
import { type Finding, Probe } from '../../../tools/features/routes/probe.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { Doctor, WhyButton } from '../doctor/doctor.tsx';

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
  play.showViews({
    probe: play.inspection.probe ? undefined : new Probe(play.decks.level === undefined ? 't1' : 'walker'),
  });
}

const MODES = { route: 'Route', chain: 'Chain', ray: 'Ray' } as const;

function ChainLinks({ play, probe }: { play: Play; probe: Probe }): VNode {
  const { links } = probe.tests(play.mine);
  if (links.length === 0) return <>Choose places along the way that you intend, to test each link.</>;
  return (
    <>
      {links.map((link, n) => (
        <button
          key={`${n} ${link.to}`}
          type="button"
          class={`fault ${{ open: 'good', detour: 'warn', broken: 'bad' }[link.verdict]}`}
          onClick={() => play.inspection.consult({ body: probe.body, from: link.from, to: link.to })}
        >
          Link {n + 1}: {linkText(link)}
        </button>
      ))}
    </>
  );
}

function Answer({ play, probe }: { play: Play; probe: Probe }): VNode {
  if (probe.mode === 'chain') return <ChainLinks play={play} probe={probe} />;
  if (probe.next === 'from') return <>Choose where to start from.</>;
  if (probe.mode === 'route') return verdict(play.mine, probe.finding(play.mine));
  return (
    <>
      {play.plain(
        probe.tests(play.mine).ray?.message ?? 'Choose a place, to follow the straight line to it.',
      )}
    </>
  );
}

/** The reach of each class of body, and the way between places: the cheapest, link by link, or in a straight line. */
export function RoutePanel({ play, probe }: { play: Play; probe: Probe }): VNode {
  const set = (change: Partial<Probe>): void => {
    Object.assign(probe, change);
    play.inspection.consult(undefined);
  };
  const movingStart = probe.next === 'from';
  const question = probe.finding(play.mine).route?.found === false ? probe.question(play.mine) : undefined;
  return (
    <Card title="Routes" kind="routes" onClose={() => play.showViews({})}>
      <div class="row even">
        {bodiesIn(play.mine.content).map((body) => (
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
      <div class="scroll answer">
        <Doctor play={play} />
        <div data-testid="route">
          <Answer play={play} probe={probe} />
        </div>
      </div>
      <div class="row even">
        <select
          aria-label="Probe"
          value={probe.mode}
          onChange={({ currentTarget }) => set({ mode: currentTarget.value as Probe['mode'] })}
        >
          {Object.entries(MODES).map(([mode, name]) => (
            <option key={mode} value={mode}>
              {name}
            </option>
          ))}
        </select>
        {probe.mode === 'chain' ? (
          <button
            type="button"
            disabled={probe.chain.length === 0}
            onClick={() => set({ chain: probe.chain.slice(0, -1) })}
          >
            Drop the last
          </button>
        ) : (
          <button
            type="button"
            aria-pressed={movingStart}
            onClick={() => set({ next: movingStart ? 'to' : 'from' })}
          >
            Move start
          </button>
        )}
        {probe.mode === 'route' && (
          <button
            type="button"
            aria-pressed={probe.avoidVehicles}
            onClick={() => set({ avoidVehicles: !probe.avoidVehicles })}
          >
            Avoid parked
          </button>
        )}
        {question && !play.inspection.consultation && (
          <WhyButton play={play} complaint={question} label="Why?" />
        )}
      </div>
    </Card>
  );
}
