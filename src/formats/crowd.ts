import { MAX_AGENTS, STEPS_PER_TICK } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';
import { SHIPPED_PACK } from '../core/game/packs.ts';
import type { Plan } from '../core/geometry/plane.ts';
import { addAgent, removeAgent } from '../core/jobs/staff.ts';
import type { Mine } from '../core/sim/mine.ts';
import type { Agent } from '../core/state/world.ts';
import type { HeightGrid } from '../core/terrain/site.ts';
import { positionOf } from '../core/traffic/position.ts';
import { stepSearches, stepTraffic } from '../core/traffic/travel.ts';
import { sendTo } from '../core/traffic/trips.ts';
import { type MapSite, mapSite } from './map-site.ts';
import type { Scenario } from './moving-ai.ts';

const WALKER = 'builder';

/** Scenarios as walkers in the game's own traffic, each of whom leaves the map at their goal. */
export class Crowd {
  /** The sum of the seconds that they have taken, and of those that each would take alone. */
  readonly seconds = { taken: 0, alone: 0 };
  private readonly site: MapSite;
  private readonly walkers: ({ agent: Agent; goal: number } | null)[];

  constructor(map: HeightGrid, scenarios: readonly Scenario[], pack = SHIPPED_PACK) {
    if (scenarios.length > MAX_AGENTS)
      throw new Refusal('too_many', `A crowd is ${MAX_AGENTS} walkers at most.`);
    this.site = mapSite(map, pack);
    const { mine, pointOf } = this.site;
    const network = mine.nav.network('walker');
    this.walkers = scenarios.map(({ from, to }, n) => {
      const route = mine.nav.route({ body: 'walker', from: pointOf(from), to: pointOf(to) });
      const [start, goal] = [from, to].map((cell) => network.nodeAt(pointOf(cell)));
      if (!route.found)
        throw new Refusal(route.reason, `Scenario ${n + 1} has no route from ${from} to ${to}.`);
      if (!mine.spaces.isFree(network, start))
        throw new Refusal('overlap', `Scenario ${n + 1} starts at ${from}, as an earlier one does.`);
      this.seconds.alone += route.cost / mine.content.crew[WALKER].speed;
      const agent = addAgent(mine, WALKER, start);
      sendTo(mine, agent, { kind: 'park' }, goal);
      return { agent, goal };
    });
  }

  get mine(): Mine {
    return this.site.mine;
  }

  get left(): number {
    return this.mine.world.agents.length;
  }

  /** Moves everyone on by a step, and gives their places in the map's metres. One who has arrived is there once, and then null. */
  step(): (Plan | null)[] {
    const { mine, pointOf } = this.site;
    const [x0, y0] = pointOf([-0.5, -0.5]).map((mm) => mm / 1000);
    mine.world.step++;
    this.seconds.taken += this.left / STEPS_PER_TICK;
    stepSearches(mine);
    stepTraffic(mine);
    return this.walkers.map((walker, n) => {
      if (!walker) return null;
      const { agent, goal } = walker;
      const [x, y] = positionOf(mine, agent);
      const { node, next } = mine.spaces.of(agent);
      if (node === goal && next < 0) {
        removeAgent(mine, agent);
        this.walkers[n] = null;
      } else if (!agent.trip) sendTo(mine, agent, { kind: 'park' }, goal);
      return [x - x0, y - y0];
    });
  }
}
