import { Refusal } from '../base/refusal.ts';
import { finish } from '../base/resumable.ts';
import { dollars } from '../base/wording.ts';
import { lineOf } from '../commands/lines.ts';
import * as param from '../commands/params.ts';
import { defineQuery } from '../commands/query.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { cornersOf, toMetres } from '../geometry/plane.ts';
import { notices } from '../jobs/notices.ts';
import type { Mine } from '../sim/mine.ts';
import { isInMidAir, pointAt, type Spot } from '../sim/places.ts';
import type { BodyId } from '../state/content.ts';
import { heightAt } from '../state/terrain.ts';
import { needById } from '../state/world.ts';
import { type Complaint, complaintAbout, noticeAbout, noticeAt } from './complaints.ts';
import { type Diagnosis, diagnose, diagnosisMarks } from './diagnose.ts';
import type { Fault, Fix } from './faults.ts';
import { PENDING, type Verdict, verdictOn, verdictsOf } from './verdicts.ts';

const WHY = {
  from: param.optional(param.spot),
  to: param.optional(param.spot),
  as: param.optional(param.body),
  id: param.optional(param.id),
  avoid_vehicles: param.flag,
};

/** The first of the alerts; or with none, the first of the minor things. */
function firstVerdict(mine: Mine): Verdict | undefined {
  const [first] = finish(verdictsOf(mine));
  const [minor] = first ? [] : notices(mine);
  return minor ? finish(verdictOn(mine, minor)) : first;
}

/** What is asked about: work that is held up, or else a complaint of the asker's own. */
function subjectOf(
  mine: Mine,
  { from, to, as, id, avoid_vehicles: avoidVehicles }: param.Args<typeof WHY>,
): Verdict | Complaint | undefined {
  const agent = id === undefined ? undefined : needById(mine.world.agents, id, 'crew member');
  if (agent && (from || as))
    throw new Refusal('bad_argument', 'With an id, it is asked from where they are, and for their own body.');
  if (agent && to) return { body: mine.kindOf(agent).body, from: { agent: agent.id }, to, avoidVehicles };
  if (agent) {
    const notice = noticeAbout(notices(mine), mine.roster.machineOf(agent) ?? agent);
    return notice ? finish(verdictOn(mine, notice)) : complaintAbout(mine, agent);
  }
  if (!from && !to) return firstVerdict(mine);
  const ghost = to && !from && !as && !avoidVehicles ? noticeAt(notices(mine), [to[0], to[1]]) : undefined;
  if (ghost) return finish(verdictOn(mine, ...ghost));
  return { body: as ?? 'walker', from: from ?? 'home', to: to ?? 'home', avoidVehicles };
}

/** Says which typed heights are a storey or more from the surface that they were taken to mean. */
export function heightNotes(mine: Mine, body: BodyId, spots: readonly (Spot | undefined)[]): string[] {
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

/** The lines that give some fixes in turn, and their price. */
export function fixReply(fixes: readonly Fix[]): { fixes: string[]; cost: number } {
  return {
    fixes: fixes.flatMap(({ calls }) => calls.map(lineOf)),
    cost: fixes.reduce((sum, { cost }) => sum + cost, 0),
  };
}

export function offerReply(offer: Fix) {
  return { label: offer.label, ...fixReply([offer]), warnings: offer.warnings };
}

function faultReply({ cause, message, at, rect, numbers, fix }: Fault) {
  return {
    cause,
    message,
    at,
    rect: cornersOf(rect),
    ...numbers,
    ...fixReply(fix ? [fix] : []),
    warnings: fix?.warnings ?? [],
  };
}

/** The last word on a way that is shut. */
export function outlookOf({ fixes, isPending }: Diagnosis): string {
  if (isPending) return PENDING;
  if (fixes.length === 0) return 'No fix that was tried opens the whole way without doing harm.';
  const { cost } = fixReply(fixes);
  return cost > 0 ? `Mending it costs ${dollars(cost)}.` : 'Mending it costs nothing.';
}

const NOTHING = {
  found: true,
  cause: null,
  at: null,
  fixes: [],
  cost: 0,
  pending: false,
  faults: [],
  offers: [],
  overlay: [],
};

const MOST_TOLD = 4;

function diagnosisReply(diagnosis: Diagnosis) {
  const { found, faults, fixes, isPending } = diagnosis;
  if (found) return { message: 'The way is open.', ...NOTHING };
  // With no fix, the faults trace one way over the ground, and the first few say all that there is to say.
  const shown = fixes.length > 0 ? faults : faults.slice(0, MOST_TOLD);
  const more =
    shown.length < faults.length ? [`There are ${faults.length - shown.length} more beyond those.`] : [];
  const told = shown.map(({ message, fix }) =>
    [message, ...(fix && fixes.length > 0 ? fixReply([fix]).fixes : [])].join('\n    '),
  );
  return {
    message: [...told, ...more, outlookOf(diagnosis)].join('\n'),
    found,
    cause: faults[0]?.cause ?? 'no_ground',
    at: faults[0]?.at ?? null,
    ...fixReply(fixes),
    pending: isPending,
    faults: faults.map(faultReply),
    offers: [],
    overlay: diagnosisMarks(diagnosis),
  };
}

/** If the way has no fix, `fixes` is the first of the notice's own. */
function verdictReply(mine: Mine, { notice, complaint, cause, offers }: Verdict) {
  const diagnosis = complaint && finish(diagnose(mine, complaint));
  const [x, y] = notice.at;
  const at = diagnosis?.faults[0]?.at ?? [
    x,
    y,
    toMetres(heightAt(mine.world.terrain, Math.floor(x), Math.floor(y))),
  ];
  const way = diagnosis && diagnosisReply(diagnosis);
  const offered = offers.map((offer) =>
    [
      `${offer.label}, for ${offer.cost === 0 ? 'nothing' : dollars(offer.cost)}:`,
      ...fixReply([offer]).fixes,
    ].join('\n    '),
  );
  return {
    ...NOTHING,
    ...way,
    message: [notice.message, ...(way ? [way.message] : []), ...offered].join('\n'),
    found: !diagnosis && notice.isMinor === true,
    cause,
    at,
    ...fixReply(diagnosis?.fixes.length ? diagnosis.fixes : offers.slice(0, 1)),
    offers: offers.map(offerReply),
    waiting: notice.code,
    loss: notice.loss,
  };
}

export const why = defineQuery({
  name: 'why',
  isLong: true,
  summary:
    'Says where a way breaks and how to mend it: between two places, for someone, at a red ghost, or for the first work that is held up.',
  params: WHY,
  ask(mine, args) {
    const subject = subjectOf(mine, args);
    if (!subject) return { message: 'No work is held up.', ...NOTHING };
    if ('notice' in subject) return verdictReply(mine, subject);
    const reply = diagnosisReply(finish(diagnose(mine, subject)));
    const notes = 'body' in subject ? heightNotes(mine, subject.body, [args.from, args.to]) : [];
    return { ...reply, message: [...notes, reply.message].join('\n') };
  },
});
