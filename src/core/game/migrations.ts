import { z } from 'zod';

// Each step takes a save of one format version to the next. It passes on whatever it does not know, for the schema to judge.

const version1 = z.looseObject({
  pieces: z.array(z.looseObject({ kind: z.unknown(), building: z.unknown() })),
  buildings: z.array(z.looseObject({ id: z.unknown(), blueprint: z.unknown(), rot: z.unknown() })),
});

const NAMES_IN_VERSION_1 = new Map<unknown, string>([
  ['crusher', 'Crusher'],
  ['dump', 'Waste dump'],
  ['hut', 'Crew hut'],
]);

/** Version 1 had only prefabs, one kind of stairs, and in the hut a door with no front. */
function addDecks(json: unknown): unknown {
  const save = version1.safeParse(json).data;
  if (!save) return json;
  const buildings = new Map(save.buildings.map((building) => [building.id, building]));
  const pieces = save.pieces.map((piece) => {
    const building = buildings.get(piece.building);
    const door = piece.kind === 'door' && { style: 'swing', rot: (270 + Number(building?.rot ?? 0)) % 360 };
    const name = NAMES_IN_VERSION_1.get(building?.blueprint);
    return {
      ...piece,
      ...door,
      ...(piece.kind === 'stairs' && { style: 'stairs' }),
      ...(name && { of: name }),
    };
  });
  return { ...save, pieces, hull: null, blueprints: [] };
}

const STEPS: readonly ((json: unknown) => unknown)[] = [addDecks];

export const SAVE_VERSION = STEPS.length + 1;

export function migrate(json: unknown, version: number): unknown {
  return STEPS.slice(version - 1).reduce((save, step) => step(save), json);
}
