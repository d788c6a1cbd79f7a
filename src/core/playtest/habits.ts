import type { Aim } from '../features/ramps/road-planner.ts';

/** What sets one competent bot apart from another. */
export interface Habits {
  /** Of the roads that are suggested, the kind that it takes. */
  road: Aim;
  /** Whether its roads are graded for a tier above its own machines. */
  isGentle: boolean;
  /** Metres under the ground to which it looks for ore, as long as there is some that near. */
  depth: number;
  /** Under the full mining rules: how many times better a pit plan seems to it than a pattern that yields as well. */
  pitLiking: number;
  /** Minutes of work that must be left for it to buy more crew or wider roads. */
  payback: number;
  /** Where only money is wanted: the minutes in which a purchase must earn its price. */
  foresight: number;
  /** Whether it sells through a jaw crusher and a belt, once it can pay for them. */
  usesBelts: boolean;
  /** The cores that it drills, where ore is hidden. */
  cores: number;
  /** In a career: how many times a contract's tonnes it must see its way to, the dollars that it borrows to keep in hand, and the gains that it likes best. */
  caution: number;
  float: number;
  gains: readonly string[];
  /** The depths in metres to which it pushes a career's pit back in turn, as long as the known ore pays for that. */
  stages: readonly number[];
  /** The tier of machine that it works up to in a career, and for which it lays out its tips and pushbacks. */
  tier: number;
}

export const HABITS = {
  steep: {
    road: 'cheapest',
    isGentle: false,
    depth: 10,
    pitLiking: 0.7,
    payback: 20,
    foresight: 8,
    usesBelts: false,
    cores: 7,
    caution: 1.6,
    float: 4000,
    stages: [10, 15, 25, 35],
    tier: 1,
    gains: ['explosives', 'permit', 'trays', 'trolley', 'engines', 'buckets'],
  },
  gentle: {
    road: 'two-lane',
    isGentle: true,
    depth: 10,
    pitLiking: 1.5,
    payback: 6,
    foresight: 12,
    usesBelts: false,
    cores: 7,
    caution: 1.4,
    float: 6000,
    stages: [10, 20, 30],
    tier: 2,
    gains: ['engines', 'trays', 'buckets', 'trolley', 'explosives', 'permit'],
  },
  deep: {
    road: 'shortest haul',
    isGentle: false,
    depth: 60,
    pitLiking: 4,
    payback: 3,
    foresight: 16,
    usesBelts: false,
    cores: 13,
    caution: 1.2,
    float: 12_000,
    stages: [15, 30, 40],
    tier: 1,
    gains: ['trolley', 'trays', 'permit', 'buckets', 'explosives', 'engines'],
  },
  belts: {
    road: 'two-lane',
    isGentle: false,
    depth: 25,
    pitLiking: 2.5,
    payback: 2,
    foresight: 20,
    usesBelts: true,
    cores: 7,
    caution: 1.2,
    float: 10_000,
    stages: [10, 20, 30, 40],
    tier: 1,
    gains: ['trays', 'buckets', 'trolley', 'engines', 'explosives', 'permit'],
  },
} as const satisfies Record<string, Habits>;
