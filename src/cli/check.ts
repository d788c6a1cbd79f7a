import { Refusal } from '../core/base/refusal.ts';
import type { Mark } from '../core/doctor/overlay.ts';
import type { Pack } from '../core/sim/mine.ts';
import { writeSvg } from '../formats/svg.ts';
import { disk } from './disk.ts';
import { openLevel } from './open-level.ts';

/** Checks a level, and returns the exit code. `settings` are the words of the console's `check`. */
export async function checkFile(
  pack: Pack,
  file: string,
  settings: readonly string[],
  json: boolean,
  svg?: string,
): Promise<number> {
  const session = await openLevel(pack, file);
  const reply = await session.run(['check', ...settings].join(' '));
  if (!reply.ok) throw new Refusal(reply.code, reply.message);
  if (svg) await disk.write(svg, writeSvg(session.mine, reply.overlay as Mark[]));
  console.log(json ? JSON.stringify(reply) : reply.message);
  return reply.passed ? 0 : 1;
}
