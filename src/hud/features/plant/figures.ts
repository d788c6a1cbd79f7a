import { capitalised, dollars } from '../../../core/base/wording.ts';
import type { ConveyorKind, MachineKind } from '../../../core/state/plant.ts';

export function rateText(rate: number): string {
  return `${rate.toLocaleString('en-US')} t/min`;
}

/** With its cents, for what is priced by the tonne. */
export function centsText(amount: number): string {
  return Number.isInteger(amount) ? dollars(amount) : `$${amount.toFixed(2)}`;
}

export function runningText({ running }: MachineKind | ConveyorKind): string {
  return running > 0 ? `${centsText(running)}/min to run` : 'free to run';
}

export function sentence(clause: string): string {
  return `${capitalised(clause)}.`;
}
