import { Refusal } from '../base/refusal.ts';
import { finish } from '../base/resumable.ts';
import { counted } from '../base/wording.ts';
import * as param from '../commands/params.ts';
import { defineQuery } from '../commands/query.ts';
import { NO_ROUTE } from '../features/routes/queries.ts';
import { centreOf } from '../geometry/plane.ts';
import { checkLevel, type Report } from './checks.ts';
import { diagnose } from './diagnose.ts';
import type { Finding } from './finding.ts';
import { castRay, type Link, linkBetween } from './probes.ts';
import { fixReply, heightNotes, why } from './why.ts';

const BODY = param.optional(param.body);
const MOST_WAYPOINTS = 200;
/** The most openings for which one check looks for a fix. */
const MOST_MENDED = 3;

export function linkText({ verdict, length: metres, direct, fault, reason }: Link): string {
  if (verdict === 'broken')
    return `broken. ${fault?.message ?? `There is no route: ${NO_ROUTE[reason ?? 'unreachable']}.`}`;
  return verdict === 'open'
    ? `open, ${metres?.toFixed(1)} m.`
    : `a detour of ${metres?.toFixed(1)} m for ${direct.toFixed(1)} m.`;
}

const chain = defineQuery({
  name: 'chain',
  isLong: true,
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
  isLong: true,
  summary: 'Checks the level: its openings in a voxel navmesh, and what cannot be reached.',
  params: CHECK_PARAMS,
  ask(mine, { cell_height: cellHeight, ...options }) {
    const report = finish(checkLevel(mine, { ...options, cellHeight }));
    const { findings, openings, ...rest } = report;
    const errors = findings.filter(({ level }) => level === 'error').length;
    const mends = new Map(
      findings
        .flatMap((finding) =>
          finding.complaint && 'opening' in finding.complaint ? [[finding, finding.complaint] as const] : [],
        )
        .slice(0, MOST_MENDED)
        .map(([finding, complaint]) => [finding, finish(diagnose(mine, complaint)).fixes]),
    );
    const told = (finding: Finding): string =>
      [
        `${finding.level} ${finding.code}: ${finding.message}`,
        ...fixReply(mends.get(finding) ?? []).fixes,
      ].join('\n    ');
    return {
      message: [...findings.map(told), summaryOf(report)].join('\n'),
      passed: errors === 0,
      errors,
      ...rest,
      codes: [...new Set(findings.map(({ code }) => code))],
      findings: findings.map((finding) => {
        const { level, code, message, at } = finding;
        return { level, code, message, at, ...fixReply(mends.get(finding) ?? []) };
      }),
      openings: openings.map(({ rect, z, ...opening }) => ({
        ...opening,
        exact: 'open',
        at: [...centreOf(rect), z],
      })),
      overlay: findings.flatMap(({ overlay }) => overlay),
    };
  },
});

export const DOCTOR_QUERIES = [why, chain, ray, check];
