import { isPlant, type Machine } from '../../../core/decks/machines.ts';
import { isBeside, portsOf } from '../../../core/decks/ports.ts';
import { type Link, linksOf, PlantNetwork } from '../../../core/features/plant/network.ts';
import { missText } from '../../../core/features/plant/stoppages.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece } from '../../../core/state/world.ts';
import type { PortMark } from '../../tool.ts';

/** What a machine would be joined to, if it were built. */
export interface Joins {
  /** In a few words; empty if there is nothing to say. */
  text: string;
  /** For each port that it is set against to no purpose, why. */
  warnings: string[];
  ports: PortMark[];
}

function listed(names: readonly string[]): string {
  return [...new Set(names)].map((name) => `the ${name.toLowerCase()}`).join(' and ');
}

/** `going` is the machine that it takes the place of. */
export function joinsOf({ content, world }: Mine, machine: Machine, going?: Piece): Joins {
  const others = world.pieces.filter(isPlant).filter((piece) => piece !== going);
  const network = new PlantNetwork(content, [...others, machine], world.tips);
  const unit = network.of(machine);
  const own = linksOf(unit);
  const incoming = network.units.flatMap(linksOf).filter(({ to, missed }) => (to ?? missed?.unit) === unit);
  const from = listed(unit.sources.map(({ kind }) => kind.name));
  const to = listed(own.flatMap((link) => link.to?.kind.name ?? (link.tip ? 'tip' : [])));
  const unfed = unit.kind.takes !== 'loads' && others.length > 0 && 'nothing feeds it yet';
  const stateOf = (link?: Link): PortMark['state'] =>
    link?.missed ? 'missed' : link?.to || link?.tip ? 'joined' : 'own';
  return {
    text: [from ? `fed by ${from}` : unfed, to && `feeds ${to}`].filter(Boolean).join(', '),
    warnings: [...incoming, ...own].flatMap((link) => (link.missed ? `Not joined: ${missText(link)}.` : [])),
    ports: [
      ...own.map((link) => ({ port: link.port, state: stateOf(link) })),
      ...portsOf(content, machine)
        .filter(({ is }) => is === 'in')
        .map((port) => ({ port, state: stateOf(incoming.find((link) => isBeside(link.port, port))) })),
    ],
  };
}
