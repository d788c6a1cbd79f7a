import type { Resumable } from '../../../core/base/resumable.ts';
import { type Verdict, verdictsOf } from '../../../core/doctor/verdicts.ts';
import { slipOf } from '../../../core/features/walls/cracks.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import { notices } from '../../../core/jobs/notices.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Notice } from '../../../core/sim/notice.ts';

/** The notices of a game and the verdicts on them, as plain data: agents by their ids, and notices by their places in the list. */
export interface Survey {
  notices: (Omit<Notice, 'agents' | 'need' | 'fixes'> & { agents?: number[] })[];
  verdicts: (Omit<Verdict, 'notice'> & { notice: number })[];
  /** By the id of each crack: the cells that will give way. */
  crests: Record<number, readonly Plan[]>;
}

export interface Seen extends Pick<Survey, 'crests'> {
  notices: readonly Notice[];
  verdicts: readonly Verdict[];
}

export function* surveyOf(mine: Mine): Resumable<Survey> {
  const all = notices(mine);
  const verdicts = yield* verdictsOf(
    mine,
    all.filter(({ isMinor }) => !isMinor),
  );
  return {
    notices: all.map(({ need: _need, fixes: _fixes, agents, ...shown }) => ({
      ...shown,
      agents: agents?.map(({ id }) => id),
    })),
    verdicts: verdicts.map((verdict) => ({ ...verdict, notice: all.indexOf(verdict.notice) })),
    crests: Object.fromEntries(
      mine.world.walls.cracks.map((crack) => [crack.id, slipOf(mine, crack)?.crests ?? []]),
    ),
  };
}

/** The same, about the agents of this game. The notices are only for showing: they have no `need` and no `fixes`. */
export function readSurvey({ roster }: Mine, survey: Survey): Seen {
  const shown = survey.notices.map((notice) => ({
    ...notice,
    agents: notice.agents?.flatMap((id) => roster.get(id) ?? []),
  }));
  return {
    notices: shown,
    crests: survey.crests,
    verdicts: survey.verdicts.map((verdict) => ({ ...verdict, notice: shown[verdict.notice] })),
  };
}
