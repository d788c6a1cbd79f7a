import type { Mine } from '../../core/sim/mine.ts';
import { shortIdOf } from '../../core/state/agents.ts';
import type { Agent } from '../../core/state/world.ts';
import { numberAt, Series } from './series.ts';

/** Numbers people and machines from 1 within each role, so that an upgraded machine keeps its number. */
export class CrewNumbers {
  private readonly mine: Mine;
  /** By role. The roster makes a new list whenever anyone comes or goes. */
  private readonly roles = new Map<string, { series: Series; listed: readonly Agent[] }>();

  constructor(mine: Mine) {
    this.mine = mine;
  }

  /** Takes in who has come or gone since the last call. */
  refresh(): void {
    const { content, roster } = this.mine;
    for (const { role } of Object.values(content.crew)) {
      const known = this.roles.get(role);
      const listed = roster.inRole(role);
      if (known?.listed === listed) continue;
      const series = known?.series ?? new Series(numberAt);
      series.refresh(listed.map(shortIdOf));
      this.roles.set(role, { series, listed });
    }
  }

  /** The number to show in place of an id, if the text before it ends with the name of a kind in that agent's role. */
  after(before: string, id: number): string | undefined {
    return Object.values(this.mine.content.crew)
      .filter(({ name }) => before.endsWith(name))
      .map(({ role }) => this.roles.get(role)?.series.of(id))
      .find(Boolean);
  }
}
