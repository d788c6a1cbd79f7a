import type { VNode } from 'preact';
import type { Limits } from '../../../core/commands/params.ts';

// The fields of a rule's form. The browser holds the form back while any is empty or out of range.

interface ChooseProps<T extends string> {
  label: string;
  value: T | '';
  options: readonly (readonly [value: T, name: string])[];
  /** Shown while nothing is chosen. */
  blank?: string;
  isOptional?: boolean;
  onSet: (value: T) => void;
}

export function Choose<T extends string>({
  label,
  value,
  options,
  blank,
  isOptional,
  onSet,
}: ChooseProps<T>): VNode {
  const isListed = options.some(([each]) => each === value);
  return (
    <select
      aria-label={label}
      value={isListed ? value : ''}
      required={!isOptional}
      onChange={({ currentTarget }) => onSet(currentTarget.value as T)}
    >
      {(blank || !isListed) && <option value="">{blank ?? 'Choose…'}</option>}
      {options.map(([each, name]) => (
        <option key={each} value={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface AmountProps {
  label: string;
  unit?: string;
  value: number;
  /** Usually those of the order's parameter. */
  limits?: Limits;
  onSet: (value: number) => void;
}

export function Amount({ label, unit, value, limits, onSet }: AmountProps): VNode {
  return (
    <label class="amount">
      <input
        type="number"
        aria-label={label}
        min={limits?.min}
        max={limits?.max}
        step={limits?.isWhole ? 1 : 'any'}
        defaultValue={value}
        required
        onInput={({ currentTarget: { valueAsNumber } }) =>
          Number.isFinite(valueAsNumber) && onSet(valueAsNumber)
        }
      />
      {unit}
    </label>
  );
}

/** A time in ticks, as minutes and seconds. */
export function Duration({
  label,
  value,
  most,
  onSet,
}: Pick<AmountProps, 'label' | 'value' | 'onSet'> & { most: number }): VNode {
  const [minutes, seconds] = [Math.floor(value / 60), value % 60];
  const within = (typed: number, limit: number): number => Math.min(limit, Math.max(0, Math.round(typed)));
  const mostMinutes = Math.floor(most / 60) - 1;
  return (
    <>
      <Amount
        label={`${label}, minutes`}
        unit="min"
        value={minutes}
        limits={{ min: 0, max: mostMinutes, isWhole: true }}
        onSet={(typed) => onSet(60 * within(typed, mostMinutes) + seconds)}
      />
      <Amount
        label={`${label}, seconds`}
        unit="s"
        value={seconds}
        limits={{ min: 0, max: 59, isWhole: true }}
        onSet={(typed) => onSet(60 * minutes + within(typed, 59))}
      />
    </>
  );
}

export function namesIn(
  table: Record<string, { name: string }>,
  ids = Object.keys(table),
): [string, string][] {
  return ids.map((id) => [id, table[id].name]);
}
