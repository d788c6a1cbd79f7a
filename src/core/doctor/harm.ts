import type { Resumable } from '../base/resumable.ts';
import { breaksIn } from '../features/ramps/breaks.ts';
import { contains, gapBetween, grow, type Rect } from '../geometry/plane.ts';
import { nodesWhere } from '../routing/surroundings.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import { bodiesToCheck, findingsOf, LEAST_ISLAND, reachOf } from './checks.ts';
import type { Copy } from './copy.ts';
import type { Finding } from './finding.ts';
import type { Lattice } from './openings.ts';

// A fix may sever no ramp, cut no ground off, and give the checks no new error.

/** Metres around what a fix changes within which it takes standing room, and answers for what the checks find. */
const NEAR = 3;

/** Errors that say that something is cut off. Only the whole of a way can be judged by them. */
const CUT_OFF: readonly Finding['code'][] = ['island', 'spawn_off_main', 'entrance_unreachable'];

/** What was sound before a fix. */
export interface Soundness {
  ramps: number[];
  /** By body, and then by cell of `box`: 1 if it is joined to the main ground. */
  joined: Uint8Array[];
  box: Rect;
}

function joinedCells(mine: Mine, body: BodyId): Uint8Array {
  const network = mine.nav.network(body);
  return nodesWhere(network, reachOf(mine, network)).subarray(0, network.graph.cellCount);
}

/** Judges the fixes of one consultation. */
export class HarmTest {
  /** Errors that the fixes did not cause, but that only show now that the way is open. */
  uncovered: Finding[] = [];
  private readonly bodies: BodyId[];
  private readonly lattice: Lattice;
  private readonly unmended: Copy;
  private oldErrors?: Finding[];

  /** `unmended` is the world with no fix in it. It is only looked at if there is an error to account for. */
  constructor(mine: Mine, unmended: Copy, body: BodyId, lattice: Lattice = mine.content.rules.checks) {
    this.bodies = [...new Set([...bodiesToCheck(mine), body])];
    this.lattice = lattice;
    this.unmended = unmended;
  }

  *soundnessOf(mine: Mine): Resumable<Soundness> {
    const joined: Uint8Array[] = [];
    const { box } = mine.nav.graph;
    for (const body of this.bodies) {
      joined.push(joinedCells(mine, body));
      yield;
    }
    const ramps = mine.world.ramps.filter((ramp) => breaksIn(mine, ramp).length === 0).map(({ id }) => id);
    return { ramps, joined, box };
  }

  /** Whether the last fix has left a world no worse. `changed` is what all the fixes so far have changed. */
  *passes(mine: Mine, before: Soundness, changed: readonly Rect[], isLast: boolean): Resumable<boolean> {
    const isSevered = mine.world.ramps.some(
      (ramp) => before.ramps.includes(ramp.id) && breaksIn(mine, ramp).length > 0,
    );
    if (isSevered || this.cutsGroundOff(mine, before, changed)) return false;
    const errors = yield* this.errorsIn(mine);
    if (errors.length > 0) this.oldErrors ??= yield* this.errorsIn(this.unmended.mine);
    const fresh = errors.filter(
      ({ code, rect }) =>
        !this.oldErrors?.some((old) => old.code === code && gapBetween(old.rect, rect) <= 0),
    );
    const isCaused = ({ code, rect }: Finding): boolean =>
      CUT_OFF.includes(code) ? isLast : changed.some((each) => gapBetween(each, rect) <= NEAR);
    if (fresh.some(isCaused)) return false;
    this.uncovered = fresh;
    return true;
  }

  private *errorsIn(mine: Mine): Resumable<Finding[]> {
    const { findings } = yield* findingsOf(mine, this.bodies, this.lattice);
    return findings.filter(({ level }) => level === 'error');
  }

  private cutsGroundOff(mine: Mine, { joined, box }: Soundness, changed: readonly Rect[]): boolean {
    const near = changed.map((rect) => grow(rect, NEAR));
    const width = box.x1 - box.x0;
    return this.bodies.some((body, n) => {
      const now = joinedCells(mine, body);
      let lost = 0;
      for (let cell = 0; cell < joined[n].length; cell++) {
        const x = box.x0 + (cell % width);
        const y = box.y0 + Math.floor(cell / width);
        if (!joined[n][cell] || now[mine.nav.graph.cellAt(x, y)]) continue;
        if (!near.some((rect) => contains(rect, x, y))) lost++;
      }
      return lost >= LEAST_ISLAND.ground;
    });
  }
}
