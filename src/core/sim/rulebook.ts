import type { z } from 'zod';
import type { Point, Rect } from '../geometry/plane.ts';
import type { Agent, Building, Rock, Task, TaskOf } from '../state/world.ts';
import type { Reversal } from './history.ts';
import type { Notice } from './notice.ts';

// What features tell the simulation. `M` is the Mine, which holds a rulebook and so cannot be named here.

/** One kind of task: who does it, how it is found, and how it is done. */
export interface JobOf<M, K extends Task['kind'] = Task['kind']> {
  kind: K;
  /** What a task of this kind holds besides its `kind`, for checking saves. */
  fields: z.ZodRawShape;
  /** What the player reads: on the way, and once there. */
  doing: readonly [string, string];
  /** The roles in `crew.json` that look for it. */
  roles?: readonly string[];
  /** Whether those roles are machines. Otherwise they are people. */
  needsMachine?: boolean;
  /** Gives a free agent such a task, if there is one that it can reach. */
  seek?(mine: M, agent: Agent): boolean;
  /** One step of the task, once there. Returns false when it is done or no longer makes sense. */
  work(mine: M, agent: Agent, task: TaskOf<K>): boolean;
  /** A break is worked on the way there too, and no other work is looked for straight after it. */
  isBreak?: boolean;
  /** Whether an agent on its way had better do the task from where it is than have `other` moved aside. */
  stopsFor?(mine: M, agent: Agent, task: TaskOf<K>, other: Agent): boolean;
}

/** What a building does. A blueprint names one as its `behaviour`. */
export interface BehaviourOf<M> {
  /** Takes a hauler's load. */
  receive?(mine: M, building: Building, load: Rock): void;
  /** Runs once a tick. */
  tick?(mine: M, building: Building): void;
}

/** The way to drop something that is in hand, with its refund as a negative cost. */
export interface Withdrawal {
  cost: number;
  warnings?: string[];
  message?: string;
  apply(): Reversal;
}

/** Something in a file that cannot be, with the path to it. */
export interface Fault {
  path: (string | number)[];
  problem: string;
}

/** A world that has been read, and its pack. */
type Opened<M> = Pick<M, ('pack' | 'world') & keyof M>;

/** The part of a feature that runs without being asked. */
export interface RulesOf<M> {
  /** They are listed here for a level's rules to give. Their type is `Order`, which is declared above the simulation. */
  orders?: readonly { name: string }[];
  /** What happens in each step, in order. */
  systems?: readonly ((mine: M) => void)[];
  /** Whether its systems run in a trial, where only test movers move. */
  runsInTrial?: boolean;
  /** A role looks for jobs in the order in which they are listed. */
  jobs?: readonly JobOf<M>[];
  /** By role: on which step of every six it looks for work, to spread the load. It is 0 for a role that no feature names. */
  turns?: Readonly<Record<string, number>>;
  behaviours?: Readonly<Record<string, BehaviourOf<M>>>;
  /** Why its work is waiting. It changes nothing. */
  notices?(mine: M): Notice[];
  /** How `cancel` drops something of its own. Undefined if the id is not one of its. */
  withdrawal?(mine: M, id: number): Withdrawal | undefined;
  /** Ground that nobody may go into just now. */
  closedGround?(mine: M): Rect | undefined;
  /** Whether it is waiting for people to get clear, so that those who have must stay there. */
  isClearing?(mine: M): boolean;
  /** Called as a machine ends a step of its route, before it counts as being there. */
  onDriven?(mine: M, machine: Agent, to: Point): void;
  /** Called for each agent whose surroundings have changed, before it is stood on them. */
  onDisturbed?(mine: M, agent: Agent): void;
  /** Whether it has more to ask of the player, so that the level is not won yet. */
  holdsWin?(mine: M): boolean;
  /** What is wrong with its part of a world that has been read from a file. */
  faultIn?(opened: Opened<M>): Fault | undefined;
}

type Hook =
  | 'notices'
  | 'withdrawal'
  | 'closedGround'
  | 'isClearing'
  | 'onDriven'
  | 'onDisturbed'
  | 'holdsWin'
  | 'faultIn';

/** The rules of all features, gathered by kind. */
export class Rulebook<M> {
  readonly orders: readonly { name: string }[];
  readonly systems: readonly ((mine: M) => void)[];
  readonly trialSystems: readonly ((mine: M) => void)[];
  readonly jobs: ReadonlyMap<string, JobOf<M>>;
  /** By role: the jobs that it looks for. */
  readonly roles: ReadonlyMap<string, readonly JobOf<M>[]>;
  readonly turns: ReadonlyMap<string, number>;
  readonly behaviours: ReadonlyMap<string, BehaviourOf<M>>;
  readonly hooks: { readonly [H in Hook]: readonly NonNullable<RulesOf<M>[H]>[] };

  constructor(features: readonly RulesOf<M>[]) {
    const jobs = features.flatMap((feature) => feature.jobs ?? []);
    const roles = jobs.flatMap((job) => job.roles ?? []);
    const all = <H extends Hook>(hook: H): NonNullable<RulesOf<M>[H]>[] =>
      features.map((feature) => feature[hook]).filter((each) => each !== undefined) as NonNullable<
        RulesOf<M>[H]
      >[];
    this.orders = features.flatMap(({ orders = [] }) => orders);
    this.systems = features.flatMap(({ systems = [] }) => systems);
    this.trialSystems = features.flatMap(({ systems = [], runsInTrial }) => (runsInTrial ? systems : []));
    this.jobs = new Map(jobs.map((job) => [job.kind, job]));
    this.roles = new Map(roles.map((role) => [role, jobs.filter((job) => job.roles?.includes(role))]));
    this.turns = new Map(features.flatMap(({ turns = {} }) => Object.entries(turns)));
    this.behaviours = new Map(features.flatMap(({ behaviours = {} }) => Object.entries(behaviours)));
    this.hooks = {
      notices: all('notices'),
      withdrawal: all('withdrawal'),
      closedGround: all('closedGround'),
      isClearing: all('isClearing'),
      onDriven: all('onDriven'),
      onDisturbed: all('onDisturbed'),
      holdsWin: all('holdsWin'),
      faultIn: all('faultIn'),
    };
  }

  faultIn(opened: Opened<M>): Fault | undefined {
    return this.hooks.faultIn.map((faultIn) => faultIn(opened)).find(Boolean);
  }
}
