import { planOf } from '../../geometry/plane.ts';
import { needsRamp } from '../../jobs/notices.ts';
import { canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { cabSite, mayDrive, spareDrivers, unmanned } from './driving.ts';
import { isStuck } from './idling.ts';

/** A machine is not short of a driver while one who could take it is only on a break. */
function driverNotices(mine: Mine): Notice[] {
  const spare = spareDrivers(mine);
  return unmanned(mine).flatMap((machine): Notice[] => {
    const licensed = spare.filter((driver) => mayDrive(mine, driver, machine));
    const [driver] = licensed
      .filter((each) => canWork(mine, each, cabSite(mine, machine)))
      .sort((a, b) => (a.person?.licence ?? 0) - (b.person?.licence ?? 0));
    const [code, at, name] = ['no_driver', planOf(machine.at), mine.nameOf(machine)] as const;
    const need = { machine: machine.id };
    if (driver) spare.splice(spare.indexOf(driver), 1);
    if (driver) return [];
    if (licensed.length > 0)
      return [
        {
          code,
          message: `No driver can walk to ${name}. It needs a ramp or stairs.`,
          at,
          need,
          remedy: 'ramp',
        },
      ];
    return [
      {
        code,
        message: `${name} needs a driver with a tier ${mine.tierOf(machine)} licence.`,
        at,
        need,
        remedy: 'crew',
      },
    ];
  });
}

export function crewNotices(mine: Mine): Notice[] {
  const stuck = mine.world.agents.filter(isStuck).map((agent) =>
    needsRamp(mine, {
      code: 'agent_stuck',
      message: `${mine.nameOf(agent)} is cut off.`,
      at: planOf(agent.at),
      need: { agent },
    }),
  );
  return [...stuck, ...driverNotices(mine)];
}
