import { unknownId } from '../base/ids.ts';
import { MAX_PLAN_SIDE } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { pieceOf } from '../decks/blueprints.ts';
import { machineFault } from '../decks/machines.ts';
import { areaOf, grow, toMetres } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Rulebook } from '../sim/rulebook.ts';
import { type Content, SHIPPED_CONTENT } from '../state/content.ts';
import { tunables } from '../state/tuning.ts';

const MAX_BLUEPRINT_AREA = 20_000;

export type Problem = [path: PropertyKey[], problem: string];

/** What the schema cannot say: that ids name something, and that pieces have a shape. A check may rely on those before it, so only the first counts. */
export function* problemsIn(content: Content, rulebook: Rulebook<Mine>): Generator<Problem> {
  const [roles, behaviours] = [rulebook.roles, rulebook.behaviours].map(Object.fromEntries);
  const { rules, crew, geology, pieces, objects, plant, blueprints } = content;
  function* names(path: Problem[0], id: string | undefined, table: object): Generator<Problem> {
    if (id !== undefined && !Object.hasOwn(table, id)) yield [path, unknownId(table, id)];
  }
  const tables: [string[], Record<string, { upgrade?: string }>][] = [
    [['crew'], crew],
    [['objects'], objects],
    ...(['finishes', 'doors', 'lifts'] as const).map((key): (typeof tables)[number] => [
      ['pieces', key],
      pieces[key],
    ]),
  ];
  for (const [path, table] of tables)
    for (const [id, { upgrade }] of Object.entries(table))
      yield* names([...path, id, 'upgrade'], upgrade, table);
  for (const [id, { role }] of Object.entries(crew)) yield* names(['crew', id, 'role'], role, roles);
  for (const [id, { behaviour }] of Object.entries(blueprints))
    yield* names(['blueprints', id, 'behaviour'], behaviour, behaviours);
  for (const [n, kind] of rules.standardCrew.entries())
    yield* names(['rules', 'standardCrew', n], kind, crew);
  yield* untunedChanges(content);
  yield* names(['geology', 'fill'], geology.fill, geology.rocks);
  yield* names(['geology', 'topsoil', 'rock'], geology.topsoil.rock, geology.rocks);
  for (const [n, rock] of geology.strata.rocks.entries())
    yield* names(['geology', 'strata', 'rocks', n], rock, geology.rocks);
  for (const [n, belt] of geology.ores.entries())
    for (const key of ['rock', 'core', 'fringe'] as const)
      yield* names(['geology', 'ores', n, key], belt[key], geology.rocks);
  for (const [id, { gradeOf }] of Object.entries(geology.rocks))
    yield* names(['geology', 'rocks', id, 'gradeOf'], gradeOf, geology.rocks);
  for (const [id, { tier, cells, width, deckStep }] of Object.entries(rules.bodies)) {
    const path = ['rules', 'bodies', id];
    if ((id === 'walker') !== (tier === 0))
      yield [[...path, 'tier'], 'expected 0 for the walker, and 1 or more for any other body'];
    if (id === 'walker' ? cells > 1 : deckStep !== undefined)
      yield [path, 'only the walker goes on decks, and it takes up one cell'];
    if (width > cells) yield [[...path, 'width'], `expected ${cells} or less, which is its cells`];
  }
  if (crew.driver.role !== 'driver')
    yield [['crew', 'driver', 'role'], 'machines come with one, so it stays a driver'];
  for (const { role } of Object.values(SHIPPED_CONTENT.crew))
    if (!Object.values(crew).some((kind) => kind.role === role))
      yield [['crew'], `expected a ${role} among them`];
  for (const [id, { role, body, capacity, upgrade = id }] of Object.entries(crew)) {
    yield* names(['crew', id, 'body'], body, rules.bodies);
    if ((body === 'walker') === rulebook.roles.get(role)?.some(({ needsMachine }) => needsMachine))
      yield [['crew', id, 'body'], `a ${role} is ${body === 'walker' ? 'a machine' : 'a walker'}`];
    if ((crew[upgrade].body === 'walker') !== (body === 'walker'))
      yield [['crew', id, 'upgrade'], 'a machine and a person cannot become each other'];
    if (role === 'hauler' && capacity < 1)
      yield [['crew', id, 'capacity'], 'expected 1 or more for a hauler'];
  }
  for (const [id, machine] of Object.entries(plant.machines)) {
    const path = ['plant', 'machines', id];
    for (const [rock, { into, rest }] of Object.entries(machine.recipe))
      for (const named of [rock, into, rest]) yield* names([...path, 'recipe', rock], named, geology.rocks);
    const fault = machineFault(machine);
    if (fault) yield [path, fault];
  }
  const parts = Object.values(blueprints).flatMap((blueprint) => blueprint.pieces);
  for (const [id, { price }] of Object.entries(objects))
    if (price === undefined && !parts.some((part) => 'object' in part && part.object === id))
      yield [['objects', id], 'expected a price, or a blueprint that it is part of'];
  for (const [id, blueprint] of Object.entries(blueprints)) {
    let area = 0;
    for (const [n, part] of blueprint.pieces.entries()) {
      const path = ['blueprints', id, 'pieces', n];
      const piece = attempt(() => pieceOf(content, part));
      if (piece instanceof Refusal) return yield [path, piece.message];
      if (
        [...Object.values(piece.rect), toMetres(piece.z)].some((metres) => Math.abs(metres) > MAX_PLAN_SIDE)
      )
        yield [path, `expected it within ${MAX_PLAN_SIDE} m of the blueprint's corner`];
      area += areaOf(grow(piece.rect, 0.25));
      if (area > MAX_BLUEPRINT_AREA)
        yield [path, `a blueprint's pieces cover ${MAX_BLUEPRINT_AREA} m² at most`];
    }
  }
}

/** The paths in a career's rates and gains that lead to no value which can be tuned. */
function* untunedChanges(content: Content): Generator<Problem> {
  const { rates, gains } = content.rules.career;
  const known = new Set(tunables(content).map(({ path }) => path));
  const lists = [
    { where: ['rates'], changes: rates },
    ...Object.entries(gains).map(([id, { changes }]) => ({ where: ['gains', id, 'changes'], changes })),
  ];
  for (const { where, changes } of lists)
    for (const [n, { paths }] of changes.entries()) {
      const wrong = paths.findIndex((path) => !known.has(path));
      if (wrong >= 0)
        yield [['rules', 'career', ...where, n, 'paths', wrong], 'expected a path that tunables lists'];
    }
}
