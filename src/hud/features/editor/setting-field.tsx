import type { InputHTMLAttributes, VNode } from 'preact';

type SettingFieldProps = Omit<InputHTMLAttributes<HTMLInputElement>, 'value'> & {
  value: string | number;
  /** Shown over it. */
  caption?: string;
  onSet: (text: string) => void;
};

/** A field that shows what the level holds. Whatever is typed and not taken gives way to that again. */
export function SettingField({ value, caption, onSet, ...attributes }: SettingFieldProps): VNode {
  const field = (
    <input
      {...(attributes as InputHTMLAttributes<HTMLInputElement>)}
      key={value}
      defaultValue={value}
      onChange={({ currentTarget }) => {
        if (!currentTarget.validity.badInput) onSet(currentTarget.value);
        // If the value has changed, this field is about to be replaced.
        currentTarget.value = String(value);
      }}
    />
  );
  return caption ? (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is inside it.
    <label class="number">
      {caption}
      {field}
    </label>
  ) : (
    field
  );
}
