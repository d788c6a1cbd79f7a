import { z } from 'zod';
import { FIRST_FAULT, JsonText } from '../base/json.ts';
import { MAX_SAVE_VALUES } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';

// A game that came from a level, in one file: the text of its save, beside a save of the level's start.

const FORMAT = 'switchback-game';
const VERSION = 1;

const gameFileSchema = z.object({ version: z.literal(VERSION), save: z.string(), start: z.string() });

export interface GameFile {
  save: string;
  start: string;
}

export function writeGameFile({ save, start }: GameFile): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, save, start }, null, 1)}\n`;
}

export function isGameFile(text: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

export function readGameFile(text: string): GameFile {
  const json = new JsonText(text, 'bad_save', 'The game is damaged');
  // Values are counted by their commas, so those in the text of the saves count too.
  const given = json.parse(MAX_SAVE_VALUES) as { version?: unknown };
  if (typeof given.version === 'number' && given.version > VERSION)
    throw new Refusal('save_too_new', 'The game is from a newer Switchback. Update the game to open it.');
  const { data, error } = gameFileSchema.safeParse(given, FIRST_FAULT);
  if (error) throw json.faultIn(error);
  return data;
}
