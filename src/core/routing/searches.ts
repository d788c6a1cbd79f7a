import { directRoute } from './direct-route.ts';
import type { Network } from './network.ts';
import { type Path, Search } from './search.ts';

/** Nodes in one slice of one search. */
const SLICE = 500;
/** Searches that may be part done at once. Each holds 16 bytes for each node that it has come near. */
const AT_ONCE = 4;
/** The most nodes of landmark repair that a search waits for. The search does without any table that is still unsettled. */
const REPAIR_BUDGET = 30_000;

export interface Request {
  network: Network;
  start: number;
  goal: number;
}

interface Job extends Request {
  search?: Search;
  /** The landmarks' version when the search began. */
  version: number;
  /** Undefined until it is known. */
  path?: Path | null;
  /** The network's count of `openings` when the path became known. */
  openings: number;
  overran: boolean;
}

function newJob({ network, start, goal }: Request): Job {
  return {
    network,
    start,
    goal,
    search: undefined,
    version: 0,
    path: undefined,
    openings: 0,
    overran: false,
  };
}

/** A route stays the best after a change that opens no step and leaves the route's own steps as they were. */
function isStillBest({ network, path, openings }: Job): boolean {
  if (!path || openings !== network.openings) return false;
  let cost = 0;
  for (let n = 1; n < path.nodes.length; n++)
    cost += network.moves.stepCost(path.nodes[n - 1], path.nodes[n]) || Number.POSITIVE_INFINITY;
  return cost === path.cost;
}

/** Routes that will be wanted soon, worked out a slice at a time. An answer is the same whether it was ready or not. */
export class Searches {
  /** Called the first time that a search does not fit in one slice. */
  onOverrun?: (request: Request) => void;
  private jobs: Job[] = [];
  private readonly idle: Search[] = [];

  /** The graph changed, so searches begin again, and routes that it may have bettered or barred are dropped. */
  invalidate(): void {
    for (const job of this.jobs) {
      this.release(job);
      if (!isStillBest(job)) job.path = undefined;
    }
  }

  /** Shares `allowance` nodes among these requests, a slice each in turn. Returns what is left of it. */
  advance(requests: readonly Request[], allowance: number, slice = SLICE): number {
    if (requests.length + this.jobs.length === 0) return allowance;
    const jobs = requests.map((request) => this.jobFor(request) ?? newJob(request));
    for (const job of this.jobs) if (job.search && !jobs.includes(job)) this.release(job);
    this.jobs = [...new Set(jobs)];
    let left = allowance;
    for (let waiting = this.jobs, busy = true; busy && left > 0; ) {
      waiting = waiting.filter((job) => job.path === undefined);
      busy = false;
      for (const job of waiting) {
        const full = !job.search && this.jobs.filter((each) => each.search).length >= AT_ONCE;
        // Even with `AT_ONCE` searches under way, a new request gets its first slice, so short ones never queue behind long.
        if (left <= 0 || (full && job.overran)) continue;
        left -= this.work(job, slice, left);
        busy = true;
        if (job.path !== undefined) continue;
        if (!job.overran) this.onOverrun?.(job);
        job.overran = true;
        if (full) this.release(job);
      }
    }
    return Math.max(0, left);
  }

  /** Whether a request's answer is already known. */
  isReady(request: Request): boolean {
    return this.jobFor(request)?.path !== undefined;
  }

  /** The answer now, going on from wherever its slices stopped. */
  finish(request: Request, barred: readonly number[] = []): Path | null {
    const job = (barred.length === 0 && this.jobFor(request)) || newJob(request);
    if (job.path !== undefined) return job.path;
    const spent = this.work(job, Number.POSITIVE_INFINITY, REPAIR_BUDGET, barred);
    // With no game running there is no spare time, so each search spends as many nodes again on the landmarks.
    request.network.landmarks.work(spent);
    return job.path ?? null;
  }

  private jobFor({ network, start, goal }: Request): Job | undefined {
    return this.jobs.find((job) => job.network === network && job.start === start && job.goal === goal);
  }

  private work(job: Job, budget: number, repairBudget: number, barred: readonly number[] = []): number {
    const { landmarks } = job.network;
    let spent = 0;
    job.network.searched = true;
    const direct =
      job.search || barred.length > 0 ? undefined : directRoute(job.network.moves, job.start, job.goal);
    if (direct) {
      this.answer(job, direct);
      return direct.nodes.length;
    }
    if (!job.search || job.version !== landmarks.version) {
      spent += landmarks.mend(Math.min(repairBudget, REPAIR_BUDGET));
      job.search ??= this.idle.pop() ?? new Search();
      job.search.begin(job.network, job.start, job.goal, barred);
      job.version = landmarks.version;
    }
    spent += job.search.resume(budget);
    if (job.search.done) {
      landmarks.creditSearch(job.search.expanded);
      this.answer(job, job.search.result());
    }
    return spent;
  }

  private answer(job: Job, path: Path | null): void {
    job.path = path;
    job.openings = job.network.openings;
    this.release(job);
  }

  private release(job: Job): void {
    if (job.search) this.idle.push(job.search);
    job.search = undefined;
  }
}
