import { z } from 'zod';
import { type Frame, STRIDE } from '../../../tools/features/timelapse/film.ts';

/** Version 1 was the list of frames alone. Each version has a fixture, `test/fixtures/film-vN.json`. */
export const FILM_VERSION = 2;

const framesSchema = z.array(
  z.object({
    step: z.int(),
    nextId: z.int(),
    cells: z.instanceof(Int32Array).refine(({ length }) => length % STRIDE === 0),
  }),
);

const storedSchema = z.union([
  framesSchema,
  z.object({ version: z.literal(FILM_VERSION), frames: framesSchema }).transform(({ frames }) => frames),
]);

/** What is stored beside a record. */
export function writeFilm(frames: readonly Frame[]): { version: number; frames: readonly Frame[] } {
  return { version: FILM_VERSION, frames };
}

/** There are no frames in a film that is missing, damaged or from a newer release. */
export function readFilm(stored: unknown): Frame[] {
  return storedSchema.safeParse(stored).data ?? [];
}
