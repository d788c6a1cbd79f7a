import { type LucideIcon, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gameBox } from './measure.ts';
import { StillIcon } from './still-icon.tsx';
import { tip } from './tooltips.ts';

/** Whether the window has room for panels that are not needed all the time. */
export function isRoomy(): boolean {
  const { width, height } = gameBox();
  return width > 700 && height > 560;
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** What the tip says, if more than the label. */
  about?: string;
  /** Whether the tutorial is pointing at it. */
  isCued?: boolean;
  onClick: () => void;
}

export function IconButton({
  icon,
  label,
  shortcut,
  pressed,
  disabled,
  about = label,
  isCued,
  onClick,
}: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={isCued ? 'icon cued' : 'icon'}
      aria-label={label}
      aria-pressed={pressed}
      {...tip(about, shortcut)}
      disabled={disabled}
      onClick={onClick}
    >
      <StillIcon icon={icon} size={20} />
    </button>
  );
}

interface CardProps {
  title: string;
  kind: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Card({ title, kind, onClose, children }: CardProps): VNode {
  const card = useRef<HTMLElement>(null);
  // Opened from a button by the keyboard, it takes the focus, and gives it back.
  useLayoutEffect(() => {
    const opener = document.querySelector<HTMLElement>('button:focus-visible');
    if (opener) card.current?.focus();
    return () => (card.current?.contains(document.activeElement) ? opener?.focus() : undefined);
  }, []);
  return (
    <section ref={card} class={`panel card ${kind}`} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" shortcut="Esc" onClick={onClose} />
      </header>
      {children}
    </section>
  );
}

interface NumberFieldProps {
  label: string;
  caption: string;
  value: number;
  onChange: (value: number) => void;
}

/** What is being typed is left alone until it is a number. */
export function NumberField({ label, caption, value, onChange }: NumberFieldProps): VNode {
  return (
    <label class="number">
      {caption}
      <input
        type="number"
        step="any"
        aria-label={label}
        defaultValue={value}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          Number.isFinite(valueAsNumber) && onChange(valueAsNumber)
        }
      />
    </label>
  );
}

/** What a submitted form holds. */
export function fieldsOf(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
}
