import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { switchForeman } from '../core/crew/foreman.ts';
import { hourOf } from '../core/crew/shifts.ts';
import { planOf } from '../core/geometry/plane.ts';
import { amenitiesOf } from '../core/mine/amenities.ts';
import { buy, hire } from '../core/orders/crew.ts';
import { clockText, counted, dollars } from '../core/state/refusal.ts';
import type { Agent } from '../core/state/world.ts';
import { artOf } from '../tools/art-names.ts';
import type { Play } from '../tools/play.ts';
import { rallyTool } from '../tools/plot-tools.ts';
import { Card } from './controls.tsx';
import { activityOf } from './describe-agent.ts';
import { pictureOf } from './pictures.ts';

/** The roster is a way to find someone, not a payroll. */
const MOST_LISTED = 40;

export function CrewPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { mine } = play;
  const { options, foreman } = mine.world;
  const [withDriver, setWithDriver] = useState(true);
  const { shiftTicks, dayTicks } = mine.content.rules.life;
  const hour = hourOf(mine, 'early');
  const isBare = (body: string): boolean => !withDriver && body !== 'walker';
  const priceOf = (price: number, body: string): number =>
    price - (isBare(body) ? mine.content.crew.driver.price : 0);
  const find = (agent: Agent): void => {
    play.emit({ kind: 'look', at: planOf(agent.at) });
    play.select(agent.id);
  };
  return (
    <Card title="Crew" kind="crew" onClose={onClose}>
      <div class="scroll">
        <p>
          <small>
            The early shift{' '}
            {hour < shiftTicks
              ? `ends in ${clockText(shiftTicks - hour)}`
              : `starts in ${clockText(dayTicks - hour)}`}
            . {counted(amenitiesOf(mine).beds().size, 'bed')} for{' '}
            {mine.world.agents.filter(({ person }) => person).length} people.
          </small>
        </p>
        <label class="row">
          <input type="checkbox" checked={withDriver} onChange={() => setWithDriver(!withDriver)} /> Machines
          come with a driver
        </label>
        {Object.entries(mine.content.crew).map(([kind, { name, price, body, capacity }]) => (
          <div key={kind} class="line">
            <img src={pictureOf(...artOf(kind, mine.content.crew[kind]))} alt="" />
            <span>
              {name}
              <small>
                {mine.content.rules.bodies[body].name}
                {capacity > 0 && `, ${capacity} m³`} · have{' '}
                {mine.world.agents.filter((agent) => agent.kind === kind).length}
              </small>
            </span>
            <button
              type="button"
              aria-label={`${isBare(body) ? 'Buy' : 'Hire'} ${name}`}
              disabled={priceOf(price, body) > mine.world.cash}
              onClick={() => play.give(isBare(body) ? buy : hire, { kind })}
            >
              {dollars(priceOf(price, body))}
            </button>
          </div>
        ))}
        <div class="row">
          <button type="button" onClick={() => play.use(rallyTool())}>
            Move the rally flag
          </button>
          {options.progression && (
            <button
              type="button"
              aria-pressed={foreman.on}
              onClick={() => play.give(switchForeman, { state: foreman.on ? 'off' : 'on' })}
            >
              Foreman {foreman.on ? 'on' : 'off'}
            </button>
          )}
        </div>
        <small>{foreman.note}</small>
        {mine.world.agents
          .filter(({ person }) => !person?.berth?.machine)
          .slice(0, MOST_LISTED)
          .map((agent) => (
            <button key={agent.id} type="button" class="roster" onClick={() => find(agent)}>
              {mine.nameOf(agent)} <small>{activityOf(mine, agent)}</small>
            </button>
          ))}
      </div>
    </Card>
  );
}
