import type { Question } from '../../../core/doctor/question.ts';
import { isOpen } from '../../../core/doctor/question.ts';
import { cover } from '../../../core/geometry/plane.ts';
import { pileSite } from '../../../core/jobs/work-sites.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { machineBodiesIn } from '../../../core/state/bodies.ts';
import type { Subject } from '../../../tools/play/selection.ts';

/** The way to some ground, or for people to some floor, if it is shut to a body that is on the site. */
export function shutWayTo(mine: Mine, subject: Subject): Question | undefined {
  if (subject.kind !== 'cell' && (subject.kind !== 'piece' || subject.piece.kind !== 'floor'))
    return undefined;
  const site =
    subject.kind === 'cell'
      ? pileSite(mine, subject.at)
      : { rect: cover(subject.rect), z: subject.piece.z, gap: [-1e6, -1] as const, reach: 0 };
  const present =
    subject.kind === 'cell'
      ? machineBodiesIn(mine.content).filter((tier) =>
          mine.world.agents.some((agent) => mine.kindOf(agent).body === tier),
        )
      : [];
  return [...present, 'walker' as const]
    .map((body): Question => ({ body, from: 'home', to: { site } }))
    .find((question) => !isOpen(mine, question));
}
