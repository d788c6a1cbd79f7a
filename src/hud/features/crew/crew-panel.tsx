import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText, counted, dollars } from '../../../core/base/wording.ts';
import { capacityOf } from '../../../core/features/camp/fixtures.ts';
import { rankForTier } from '../../../core/features/career/ranks.ts';
import { shiftChangeOf } from '../../../core/features/crew/fatigue.ts';
import { kindsOnOffer } from '../../../core/features/crew/hiring.ts';
import { bareOf, buy, hire, train } from '../../../core/features/crew/orders.ts';
import { payroll, wageOnHiring } from '../../../core/features/economy/costs.ts';
import { switchForeman } from '../../../core/features/ramps/foreman.ts';
import { planOf } from '../../../core/geometry/plane.ts';
import { tierOfKind } from '../../../core/state/bodies.ts';
import { SHIPPED_CONTENT } from '../../../core/state/content.ts';
import type { Agent } from '../../../core/state/world.ts';
import { artOf } from '../../../tools/features/crew/art-names.ts';
import { rallyTool } from '../../../tools/features/crew/rally-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { pictureOf } from '../../controls/pictures.ts';
import { RoomList } from '../camp/room-list.tsx';
import { activityOf } from './inspector.ts';
import { reliefDrivers, untrainedRelief } from './relief.ts';

/** The list is only for finding someone, so a large crew is cut short. */
const MOST_LISTED = 40;

interface Terms {
  withDriver: boolean;
  isLate: boolean;
}

function Hiring({ play, kind, withDriver, isLate }: { play: Play; kind: string } & Terms): VNode {
  const { mine } = play;
  const { crew, rules } = mine.content;
  const { name, price, body, capacity, fuel } = crew[kind];
  const tier = tierOfKind(mine.content, kind);
  const isBare = !withDriver && tier > 0;
  const cost = isBare ? bareOf(mine, kind) : price;
  const wage = wageOnHiring(mine, kind, withDriver);
  const running = [wage > 0 && `Wages ${dollars(wage)}/min`, fuel && `fuel ${dollars(fuel)}/100 m`];
  const size = Object.hasOwn(SHIPPED_CONTENT.rules.bodies, body)
    ? rules.bodies[body].name
    : `Tier ${tier}, ${rules.bodies[body].cells} m wide`;
  const awaited = rankForTier(mine, tier);
  return (
    <div class={awaited ? 'line locked' : 'line'}>
      <img src={pictureOf(...artOf(mine.content, kind))} alt="" />
      <span>
        {name}
        <small>
          {body === 'walker' ? 'On foot' : size}
          {capacity > 0 && `, ${capacity} m³`} · have{' '}
          {mine.world.agents.filter((agent) => agent.kind === kind).length}
        </small>
        {awaited ? (
          <small class="warn">Needs the rank of {awaited.name}</small>
        ) : (
          mine.world.options.economy && <small>{running.filter(Boolean).join(', ')}</small>
        )}
      </span>
      <button
        type="button"
        aria-label={`${isBare ? 'Buy' : 'Hire'} ${name}`}
        disabled={awaited !== undefined || cost > mine.world.cash}
        onClick={() =>
          isBare ? play.give(buy, { kind }) : play.give(hire, { kind, ...(isLate && { shift: 'late' }) })
        }
      >
        {awaited && <Lock size={16} />}
        {dollars(cost)}
      </button>
    </div>
  );
}

/** A driver for the late shift, who takes a machine over while its own driver eats and sleeps. */
function ReliefHiring({ play }: { play: Play }): VNode {
  const { mine } = play;
  const { driver } = mine.content.crew;
  return (
    <div class="line">
      <img src={pictureOf(...artOf(mine.content, 'driver'))} alt="" />
      <span>
        Relief driver
        <small>Late shift · have {reliefDrivers(mine).length}</small>
        <small>
          Walks to a machine when its driver goes on a break. A hut or stairs near the work shorten the walk.
        </small>
      </span>
      <button
        type="button"
        aria-label="Hire relief"
        disabled={driver.price > mine.world.cash}
        onClick={() => play.give(hire, { kind: 'driver', shift: 'late' })}
      >
        {dollars(driver.price)}
      </button>
    </div>
  );
}

function ReliefTraining({ play }: { play: Play }): VNode | null {
  const { drivers, cost } = untrainedRelief(play.mine);
  if (drivers.length === 0) return null;
  return (
    <div class="line">
      <span>
        Train {counted(drivers.length, 'relief driver')}
        <small class="warn">Not licensed for your largest machines.</small>
      </span>
      <button
        type="button"
        aria-label="Train relief"
        disabled={cost > play.mine.world.cash}
        onClick={() => drivers.every(({ id }) => play.give(train, { id }).ok)}
      >
        {dollars(cost)}
      </button>
    </div>
  );
}

export function CrewPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { mine } = play;
  const { options, foreman } = mine.world;
  const [withDriver, setWithDriver] = useState(true);
  const [isLate, setLate] = useState(false);
  const { isOn, ticksLeft } = shiftChangeOf(mine, 'early');
  const find = (agent: Agent): void => {
    play.emit({ kind: 'look', at: planOf(agent.at) });
    play.inspection.select(agent.id);
  };
  return (
    <Card title="Crew" kind="crew" onClose={onClose}>
      <div class="scroll">
        <p>
          <small>
            The early shift {`${isOn ? 'ends' : 'starts'} in ${clockText(ticksLeft)}`}.{' '}
            {counted(capacityOf(mine).beds, 'bed')} for{' '}
            {mine.world.agents.filter(({ person }) => person).length} people.
            {options.economy && ` Wages come to ${dollars(payroll(mine))} a minute.`}
          </small>
        </p>
        <label class="row">
          <input type="checkbox" checked={withDriver} onChange={() => setWithDriver(!withDriver)} /> Machines
          come with a driver
        </label>
        <label class="row">
          <input type="checkbox" checked={isLate} onChange={() => setLate(!isLate)} /> Hire for the late shift
        </label>
        {kindsOnOffer(mine).map((kind) => (
          <Hiring key={kind} play={play} kind={kind} withDriver={withDriver} isLate={isLate} />
        ))}
        <ReliefHiring play={play} />
        <ReliefTraining play={play} />
        <RoomList play={play} />
        <div class="row">
          <button type="button" onClick={() => play.hand.use(rallyTool())}>
            Move the rally flag
          </button>
          {options.progression && mine.world.campaign === null && (
            <button
              type="button"
              aria-pressed={foreman.on}
              onClick={() => play.give(switchForeman, { state: foreman.on ? 'off' : 'on' })}
            >
              Foreman {foreman.on ? 'on' : 'off'}
            </button>
          )}
        </div>
        <small>{play.plain(foreman.note)}</small>
        {mine.world.agents
          .filter(({ person }) => !person?.berth?.machine)
          .slice(0, MOST_LISTED)
          .map((agent) => (
            <button key={agent.id} type="button" class="roster" onClick={() => find(agent)}>
              {play.plain(mine.nameOf(agent))}{' '}
              <small>
                {agent.person?.shift === 'late' && 'Late shift · '}
                {play.plain(activityOf(mine, agent))}
              </small>
            </button>
          ))}
      </div>
    </Card>
  );
}
