import { grouped } from '../../../core/base/wording.ts';
import type { drill } from '../../../core/features/blasting/orders.ts';
import { eachCell, grow, type Rect, toMetres } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Geology } from '../../../core/state/content.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import type { Rock } from '../../../core/state/world.ts';
import { tonnes } from '../../../core/terrain/rock.ts';
import type { Look } from '../../tool.ts';
import { levelText } from '../land/level-selector.ts';

type PatternQuote = ReturnType<typeof drill.plan>;

/** The tonnes of each ore, the most first. Its lean and rich grades count as one, as they do for a contract. */
function oreTexts(geology: Geology, rock: Rock): string[] {
  const ores = new Map<string, number>();
  for (const [id, litres] of Object.entries(rock)) {
    const { name } = geology.rocks[geology.rocks[id].gradeOf ?? id];
    ores.set(name, (ores.get(name) ?? 0) + tonnes(geology, { [id]: litres }, 'ore'));
  }
  const texts = [...ores]
    .filter(([, amount]) => amount >= 1)
    .sort(([, a], [, b]) => b - a)
    .map(([name, amount]) => `${grouped(amount)} t ${name.toLowerCase()}`);
  return texts.length > 0 ? texts : ['0 t ore'];
}

/** Whether any ground in or beside a pattern is level with the floor that it will leave. */
function meetsFloor(mine: Mine, { rect, floor }: PatternQuote): boolean {
  const { terrain } = mine.world;
  const { rise } = mine.nav.bodyOf('t1');
  let meets = false;
  eachCell(grow(rect, 1), (x, y) => {
    meets ||= isSolid(terrain, x, y) && Math.abs(heightAt(terrain, x, y) - floor) <= rise;
  });
  return meets;
}

/** How a pattern's ghost looks: its holes and what they break, or if it was refused, just its outline. */
export function patternLook(mine: Mine, rect: Rect, planned?: PatternQuote): Look {
  const look: Look = { rect, shape: { kind: 'pattern', holes: planned?.holes ?? [] }, detail: '' };
  if (!planned) return look;
  const { rock, waste, unknown, floor } = planned;
  const parts = [
    ...oreTexts(mine.content.geology, rock),
    `${grouped(waste)} t waste`,
    ...(unknown > 0 ? [`up to ${grouped(unknown)} t not known`] : []),
    `floor at ${levelText(Number(toMetres(floor).toFixed(1)))}`,
  ];
  return {
    ...look,
    detail: parts.join(', '),
    caution: meetsFloor(mine, planned) ? undefined : 'It joins no floor yet, so it will need a ramp.',
  };
}
