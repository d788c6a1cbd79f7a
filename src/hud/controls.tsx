import { type LucideIcon, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({
  icon: Icon,
  label,
  shortcut,
  pressed,
  disabled,
  onClick,
}: IconButtonProps): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={20} />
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
  return (
    <section class={`panel card ${kind}`} aria-label={title}>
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
