import { counted, placeText, quoted } from '../../base/wording.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { findObstacle } from '../../decks/clearance.ts';
import { nameOf } from '../../decks/naming.ts';
import { isBuilt, sortName } from '../../decks/pieces.ts';
import { boundsOfPieces } from '../../decks/shapes.ts';
import { cellUnder, centreOf, cornersOf, type Point, toMetres, toMm } from '../../geometry/plane.ts';
import { isSweep } from '../../geometry/sweep.ts';
import { groundPortals } from '../../routing/ground-portals.ts';
import { isSupported, sweepOf } from '../../routing/smoothing.ts';
import { pointAt } from '../../sim/places.ts';
import { Ground, groundAt } from '../../state/terrain.ts';
import { writeBlueprint } from './blueprint-text.ts';
import { choose, cutsOf, SELECTION } from './chosen.ts';
import { NAME, ownBlueprint } from './library.ts';
import { headlineOf, type RoomReport, reportOn } from './room-report.ts';

/** Metres. */
const LARGEST_BODY = 50;

const fit = defineQuery({
  name: 'fit',
  summary:
    'Says exactly whether an upright cylinder can slide along a straight line, touching things but never entering them.',
  params: {
    from: param.spot,
    to: param.spot,
    radius: param.number(0, LARGEST_BODY, 'R'),
    height: param.number(0, LARGEST_BODY, 'H'),
  },
  ask(mine, { from, to, radius, height }) {
    const ends = [from, to].map((spot): Point => [toMm(spot[0]), toMm(spot[1]), pointAt(mine, spot)[2]]);
    const sweep = sweepOf(ends[0], ends[1], toMm(radius), toMm(height));
    const no = (why: string, at: number[] | null = null) => ({
      message: `It does not fit: ${why}.`,
      fits: false,
      supported: null,
      at,
    });
    if (ends.some((end) => groundAt(mine.world.terrain, ...cellUnder(end)) === Ground.Unclaimed))
      return no('one end is outside the site');
    if (!isSweep(sweep)) return no('a body needs a size');
    const obstacle = findObstacle(mine.nav.decks, sweep);
    if (obstacle) {
      const at = [obstacle.i / 2, obstacle.j / 2];
      return no(
        `it runs into ${obstacle.piece ? nameOf(mine.content, obstacle.piece) : 'the rock'} at ${placeText(at)}`,
        at,
      );
    }
    const supported = sweep.z0 === sweep.z1 ? isSupported(mine.nav.network('walker'), sweep) : null;
    return {
      message: supported === false ? 'It fits, but there is not footing all the way.' : 'It fits.',
      fits: true,
      supported,
      at: null,
    };
  },
});

const pieces = defineQuery({
  name: 'pieces',
  summary: 'Lists pieces, with their ids and whether they are built.',
  params: SELECTION,
  ask(mine, selection) {
    const listed = cutsOf(mine, selection).map(({ whole: piece }) => ({
      id: piece.building,
      kind: sortName(piece),
      rect: cornersOf(piece.rect),
      z: toMetres(piece.z),
      built: isBuilt(piece),
    }));
    return { message: `${counted(listed.length, 'piece')}.`, count: listed.length, pieces: listed };
  },
});

function describe(report: RoomReport): string {
  const lacks = report.lacks.map(({ what, cure }) => `It lacks ${what.toLowerCase()}. ${cure}`);
  return [`${headlineOf(report)}.`, report.effect, ...lacks].filter(Boolean).join(' ');
}

const rooms = defineQuery({
  name: 'rooms',
  summary:
    'Lists what walls enclose: what each room is, how good, what it lacks, its decks and its entrances. With at, only the room there.',
  params: { at: param.optional(param.spot) },
  ask(mine, { at }) {
    const { rooms: built } = mine.structures;
    const point = at && pointAt(mine, at);
    const found = point
      ? [built.at(Math.floor(point[0] / 500), Math.floor(point[1] / 500), point[2]) ?? []].flat()
      : built.all;
    const reports = found.map((room) => reportOn(mine, room));
    const listed = found.map(({ area, spaces, entrances }, n) => ({
      ...reports[n],
      area,
      decks: [...new Set(spaces.map((space) => toMetres(space.z)))],
      entrances: entrances.map(({ piece, z: level }) => ({
        kind: piece.kind,
        at: [...centreOf(piece.rect), toMetres(level)],
      })),
    }));
    const message = point && reports[0] ? describe(reports[0]) : `${counted(listed.length, 'room')}.`;
    return { message, count: listed.length, rooms: listed };
  },
});

const portals = defineQuery({
  name: 'portals',
  summary: 'Lists the edges across which people step between the ground and the decks of some pieces.',
  params: SELECTION,
  ask(mine, selection) {
    const floors = choose(mine, { ...selection, only: 'floor' }).inside;
    const listed = [...new Set(floors.map(({ z }) => z))].flatMap((z) =>
      groundPortals(mine.nav.network('walker'), boundsOfPieces(floors.filter((each) => each.z === z)), z).map(
        (edge) => ({ edge: cornersOf(edge), z: toMetres(z) }),
      ),
    );
    return {
      message: `It meets the ground along ${listed.length / 2} m.`,
      length: listed.length / 2,
      portals: listed,
    };
  },
});

const share = defineQuery({
  name: 'share',
  summary: 'Gives a blueprint of yours as text that paste takes. With no name, lists them.',
  params: { name: param.optional(NAME) },
  ask(mine, { name }) {
    const names = mine.world.blueprints.map((each) => each.name);
    if (name === undefined)
      return { message: names.map(quoted).join(', ') || 'You have no blueprints.', names };
    const text = writeBlueprint(ownBlueprint(mine, name));
    return { message: text, text };
  },
});

export const DECK_QUERIES = [fit, pieces, rooms, portals, share];
