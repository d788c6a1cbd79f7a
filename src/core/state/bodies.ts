import type { BodyId, Content } from './content.ts';

// Everyone on foot has the body `walker`. Every other body is a machine's, and has a tier from 1 to 3.

/** The shipped ones first. */
export function bodiesIn({ rules }: Content): BodyId[] {
  return Object.keys(rules.bodies);
}

export function machineBodiesIn(content: Content): BodyId[] {
  return bodiesIn(content).filter((body) => body !== 'walker');
}

/** The tier of a kind of crew decides its licence, its rank and its picture. It is 0 for a person. */
export function tierOfKind({ crew, rules }: Content, kind: string): number {
  return rules.bodies[crew[kind].body].tier;
}

/** For sorting: the body that asks more of a road comes later. Width counts first, and then slope. */
export function byNeeds({ rules: { bodies } }: Content, a: BodyId, b: BodyId): number {
  return bodies[a].cells - bodies[b].cells || bodies[b].degrees - bodies[a].degrees;
}
