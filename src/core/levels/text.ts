import { z } from 'zod';
import { FIRST_FAULT, JsonText, layOut } from '../base/json.ts';
import { checkFileSize } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { packFor } from '../saves/content-check.ts';
import type { Pack } from '../sim/mine.ts';
import type { World } from '../state/world.ts';
import { worldOf } from './begin.ts';
import { LEVEL_FORMAT, LEVEL_VERSION, type Level, LevelFault, levelSchemaOf } from './schema.ts';

const headerSchema = z.object({ format: z.literal(LEVEL_FORMAT), version: z.int() });

const LEVEL_SCHEMA = ({ content }: Pack): z.ZodType<Level> => levelSchemaOf(content);

export function writeLevel(level: Level): string {
  return `${layOut(level)}\n`;
}

/** Whether some text says that it is a level, which tells it from a save. */
export function isLevelText(text: string): boolean {
  return /"format"\s*:\s*"switchback-level"/.test(text);
}

/** The world that a level begins with, or a refusal that names the line. */
export function readLevel(text: string, opener: Pack): World {
  checkFileSize('The level', text.length);
  const json = new JsonText(text, 'bad_level', 'The level is wrong');
  const given = json.parse();
  const version = headerSchema.safeParse(given).data?.version ?? LEVEL_VERSION;
  if (version > LEVEL_VERSION)
    throw new Refusal(
      'level_too_new',
      `The level has format version ${version}, and this Switchback reads up to ${LEVEL_VERSION}. Update the game to open it.`,
    );
  const pack = packFor(json, given, opener);
  const { data, error } = pack.caches.get(LEVEL_SCHEMA).safeParse(given, FIRST_FAULT);
  if (error) throw json.faultIn(error);
  try {
    const world = worldOf({ ...data, content: pack.own }, pack.content);
    const fault = pack.rulebook.faultIn({ pack, world });
    // A level has the fields of its brief at the top.
    if (fault)
      throw new LevelFault(
        fault.path.filter((key) => key !== 'brief'),
        fault.problem,
      );
    return world;
  } catch (fault) {
    throw fault instanceof LevelFault ? json.faultAt(fault.path, fault.message) : fault;
  }
}
