import { AddressRange } from './address-range.ts';
import { type Contact, emptyContact, findContact } from './contact.ts';
import { prismAt } from './grid.ts';
import { type CellId, emptyCellId, type GridSet, identify, type Pair } from './grid-set.ts';
import { emptyPrism } from './prism.ts';

/** Two cells of different grids that touch or overlap; `first` is in the grid with the lower key. */
export interface GridContact {
  readonly first: CellId;
  readonly second: CellId;
  readonly contact: Contact;
}

export type ContactStatus = 'working' | 'complete' | 'stale';

/**
 * Lists where the grids of a set meet, in order of keys and then addresses. Absent cells are listed too,
 * marked as such. Only cells at the other grid's bounds are probed, each against the few cells beside it.
 */
export class ContactCursor {
  /** Once it is `stale`, all that this run has given is to be thrown away. */
  status: ContactStatus = 'stale';
  /** The set's stamp when the run began. Contacts from runs with different stamps do not mix. */
  stamp = 0;
  /** The first `count` are what the last advance found. The next advance writes over them. */
  readonly contacts: GridContact[] = [];
  count = 0;
  /** How many the last advance made. */
  probes = 0;
  private set: GridSet | null = null;
  private key: string | undefined;
  /** Counts the pairs opened, so the one being walked is the one before. */
  private opened = 0;
  private readonly outer = new AddressRange();
  private readonly inner = new AddressRange();
  private readonly outerCell = emptyPrism();
  private readonly innerCell = emptyPrism();

  /** With a key, only the contacts of that grid; false, and stale, if there is no such grid. */
  begin(set: GridSet, key?: string): boolean {
    const isKnown = key === undefined || set.get(key) !== undefined;
    this.status = isKnown ? 'working' : 'stale';
    this.set = set;
    this.key = key;
    this.stamp = set.stamp;
    this.count = this.probes = this.opened = 0;
    this.outer.clear();
    this.inner.clear();
    return isKnown;
  }

  /** Stops at whichever limit comes first. With no budget it only checks that the run still holds. */
  advance(maxProbes: number, maxContacts: number): ContactStatus {
    const { set, key } = this;
    this.count = this.probes = 0;
    if (set === null || set.stamp !== this.stamp) this.status = 'stale';
    if (set === null || this.status !== 'working') return this.status;
    const { pairs } = (key === undefined ? undefined : set.get(key)) ?? set;
    while (this.opened < pairs.length || !this.outer.isDone) {
      if (!(this.probes < maxProbes && this.count < maxContacts)) return this.status;
      this.probe(pairs);
      this.probes++;
    }
    this.status = 'complete';
    return this.status;
  }

  private probe(pairs: readonly Pair[]): void {
    const { outer, inner } = this;
    const isNewPair = outer.isDone;
    if (isNewPair) this.opened++;
    const pair = pairs[this.opened - 1];
    if (isNewPair) outer.cover(pair.first.grid, pair.second.grid);
    if (inner.isDone) inner.cover(pair.second.grid, prismAt(pair.first.grid, outer, this.outerCell));
    if (!inner.isDone) {
      this.compare(pair);
      inner.step();
    }
    if (inner.isDone) outer.step();
  }

  private compare(pair: Pair): void {
    if (this.count === this.contacts.length) {
      this.contacts.push({ first: emptyCellId(), second: emptyCellId(), contact: emptyContact() });
    }
    const found = this.contacts[this.count];
    prismAt(pair.second.grid, this.inner, this.innerCell);
    if (findContact(this.outerCell, this.innerCell, found.contact) === 'separated') return;
    identify(found.first, pair.first, this.outer);
    identify(found.second, pair.second, this.inner);
    this.count++;
  }
}
