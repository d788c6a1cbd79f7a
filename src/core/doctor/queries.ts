import { counted, dollars, Refusal } from '../base/refusal.ts';
import { finish } from '../base/resumable.ts';
import { lineOf } from '../commands/lines.ts';
import * as param from '../commands/params.ts';
import { defineQuery, type Query } from '../commands/query.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { NO_ROUTE } from '../features/routes/queries.ts';
import { centreOf, cornersOf, toMetres } from '../geometry/plane.ts';
import { notices } from '../jobs/notices.ts';
import type { Mine } from '../sim/mine.ts';
import { isInMidAir, pointAt, type Spot } from '../sim/places.ts';
import { BODY_IDS, type BodyId } from '../state/content.ts';
import { needById } from '../state/world.ts';
import { checkLevel, type Report } from './checks.ts';
import { complaintAbout, complaintAt, complaintOf } from './complaints.ts';
import { type Complaint, type Diagnosis, diagnose, diagnosisMarks } from './diagnose.ts';
import type { Fault } from './faults.ts';
import { castRay, type Link, linkBetween } from './probes.ts';

const BODY = param.optional(param.oneOf(BODY_IDS));
const MOST_WAYPOINTS = 200;

const WHY = {
  from: param.optional(param.spot),
  to: param.optional(param.spot),
  as: BODY,
  id: param.optional(param.id),
  avoid_vehicles: param.flag,
};

function complaintFor(
  mine: Mine,
  { from, to, as, id, avoid_vehicles: avoidVehicles }: param.Args<typeof WHY>,
): Complaint | undefined {
  const agent = id === undefined ? undefined : needById(mine.world.agents, id, 'crew member');
  if (agent && (from || as))
    throw new Refusal('bad_argument', 'With an id, it is asked from where they are, and for their own body.');
  if (agent)
    return to
      ? { body: mine.kindOf(agent).body, from: { agent: agent.id }, to, avoidVehicles }
      : complaintAbout(mine, agent);
  if (!from && !to)
    return notices(mine)
      .map((notice) => complaintOf(mine, notice))
      .find(Boolean);
  const ghost =
    to && !from && !as && !avoidVehicles ? complaintAt(mine, notices(mine), [to[0], to[1]]) : undefined;
  return ghost ?? { body: as ?? 'walker', from: from ?? 'home', to: to ?? 'home', avoidVehicles };
}

/** Says which typed heights are a storey or more from the surface that they were taken to mean. */
function heightNotes(mine: Mine, body: BodyId, spots: readonly (Spot | undefined)[]): string[] {
  const network = mine.nav.network(body);
  return spots.flatMap((spot) => {
    if (spot?.[2] === undefined) return [];
    const point = pointAt(mine, spot);
    const node = network.nodeAt(point);
    if (node < 0 || isInMidAir(mine, network, point)) return [];
    const z = network.graph.heightOf(node);
    return Math.abs(z - point[2]) < DECK_CLEARANCE
      ? []
      : `There is nothing to stand on at ${spot}, so the nearest surface was used, at ${toMetres(z)} m.`;
  });
}

function faultReply({ cause, message, at, rect, numbers, fix }: Fault): Record<string, unknown> {
  return {
    cause,
    message,
    at,
    rect: cornersOf(rect),
    ...numbers,
    fixes: fix?.calls.map(lineOf) ?? [],
    cost: fix?.cost ?? 0,
    warnings: fix?.warnings ?? [],
  };
}

/** The last word on a way that is shut. */
export function outlookOf({ fixes, isPending }: Diagnosis): string {
  if (isPending) return 'Work that is ordered already will open the way.';
  if (fixes.length === 0) return 'No fix that was tried opens the whole way.';
  const cost = fixes.reduce((sum, fix) => sum + fix.cost, 0);
  return cost > 0 ? `Mending it costs ${dollars(cost)}.` : 'Mending it costs nothing.';
}

const why = defineQuery({
  name: 'why',
  summary:
    'Says where a way breaks and how to mend it: between two places, for someone, at a red ghost, or for the first work that is held up.',
  params: WHY,
  ask(mine, args) {
    const complaint = complaintFor(mine, args);
    const diagnosis = complaint && finish(diagnose(mine, complaint));
    const notes =
      complaint && 'body' in complaint ? heightNotes(mine, complaint.body, [args.from, args.to]) : [];
    if (!diagnosis || diagnosis.found) {
      const verdict = diagnosis ? 'The way is open.' : 'No work is held up for want of a way.';
      return {
        message: [...notes, verdict].join('\n'),
        found: true,
        cause: null,
        at: null,
        fixes: [],
        cost: 0,
        pending: false,
        faults: [],
        overlay: [],
      };
    }
    const { faults, fixes } = diagnosis;
    const told = faults.map(({ message, fix }) =>
      [message, ...(fixes.length > 0 ? (fix?.calls.map(lineOf) ?? []) : [])].join('\n    '),
    );
    return {
      message: [...notes, ...told, outlookOf(diagnosis)].join('\n'),
      found: false,
      cause: faults[0]?.cause ?? 'no_ground',
      at: faults[0]?.at ?? null,
      fixes: fixes.flatMap(({ calls }) => calls.map(lineOf)),
      cost: fixes.reduce((sum, { cost }) => sum + cost, 0),
      pending: diagnosis.isPending,
      faults: faults.map(faultReply),
      overlay: diagnosisMarks(diagnosis),
    };
  },
});

export function linkText({ verdict, length: metres, direct, fault, reason }: Link): string {
  if (verdict === 'broken')
    return `broken. ${fault?.message ?? `There is no route: ${NO_ROUTE[reason ?? 'unreachable']}.`}`;
  return verdict === 'open'
    ? `open, ${metres?.toFixed(1)} m.`
    : `a detour of ${metres?.toFixed(1)} m for ${direct.toFixed(1)} m.`;
}

const chain = defineQuery({
  name: 'chain',
  summary: 'Routes each link of an intended way on its own, and gives a verdict for each.',
  params: { via: { ...param.spots, sample: 'x,y[,z];...' }, as: BODY },
  ask(mine, { via, as = 'walker' }) {
    if (via.length < 2 || via.length > MOST_WAYPOINTS)
      throw new Refusal('bad_argument', `A chain has from 2 to ${MOST_WAYPOINTS} places.`);
    const links = via.slice(1).map((to, n) => linkBetween(mine, as, via[n], to));
    const broken = links.filter(({ verdict }) => verdict === 'broken').length;
    return {
      message: [
        ...heightNotes(mine, as, via),
        ...links.map((link) => `${link.from} to ${link.to}: ${linkText(link)}`),
      ].join('\n'),
      found: broken === 0,
      broken,
      links: links.map(({ overlay: _overlay, fault, ...link }) => ({
        ...link,
        found: link.verdict !== 'broken',
        cause: fault?.cause ?? null,
        at: fault?.at ?? null,
      })),
      overlay: links.flatMap(({ overlay }) => overlay),
    };
  },
});

const ray = defineQuery({
  name: 'ray',
  summary: 'Follows a straight line over the ground and the decks, and by any flight or lift that is on it.',
  params: { from: param.spot, to: param.spot, as: BODY },
  ask(mine, { from, to, as = 'walker' }) {
    const { fault, ...cast } = castRay(mine, as, from, to);
    const message = [...heightNotes(mine, as, [from, to]), cast.message].join('\n');
    return { ...cast, message, cause: fault?.cause ?? null };
  },
});

export function summaryOf({
  findings,
  coverage: { floor, covered, tolerance },
  openings,
  lattice,
}: Report): string {
  const errors = findings.filter(({ level }) => level === 'error').length;
  const share =
    floor > 0
      ? `${Math.floor((1000 * covered) / floor) / 10}% of ${floor} m² of floor is within ${tolerance} m of a reachable node.`
      : `There is no floor to cover (tolerance ${tolerance} m).`;
  return `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}. ${counted(openings.length, 'opening')} judged in cells of ${lattice.cell} by ${lattice.cellHeight} m. ${share}`;
}

export const CHECK_PARAMS = {
  cell: param.optional(param.number(0.01, 2, 'C')),
  cell_height: param.optional(param.number(0.01, 2, 'C')),
  tolerance: param.optional(param.number(0, 2, 'T')),
  as: BODY,
};

const check = defineQuery({
  name: 'check',
  summary: 'Checks the level: its openings in a voxel navmesh, and what cannot be reached.',
  params: CHECK_PARAMS,
  ask(mine, { cell_height: cellHeight, ...options }) {
    const report = finish(checkLevel(mine, { ...options, cellHeight }));
    const { findings, openings, ...rest } = report;
    const errors = findings.filter(({ level }) => level === 'error').length;
    return {
      message: [
        ...findings.map(({ level, code, message }) => `${level} ${code}: ${message}`),
        summaryOf(report),
      ].join('\n'),
      passed: errors === 0,
      errors,
      ...rest,
      codes: [...new Set(findings.map(({ code }) => code))],
      findings: findings.map(({ level, code, message, at }) => ({ level, code, message, at })),
      openings: openings.map(({ rect, z, ...opening }) => ({
        ...opening,
        exact: 'open',
        at: [...centreOf(rect), z],
      })),
      overlay: findings.flatMap(({ overlay }) => overlay),
    };
  },
});

export const DOCTOR_QUERIES: readonly Query[] = [why, chain, ray, check];
