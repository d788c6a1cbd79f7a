import type { VNode } from 'preact';
import type { ImportOption, Preview } from '../../formats/question.ts';
import { LENGTH_NAMES, spoken } from '../../formats/units.ts';
import type { Answers } from './import-state.ts';
import type { Question } from './importing.ts';

// The options of `import` as the fields of a form.

type Choice = [value: string, label: string];

const UNSET: Choice = ['', 'Automatic'];
const LENGTHS = LENGTH_NAMES.map((name): Choice => [name, spoken(name)]);
const AXES = ['East (x)', 'North (y)', 'Height (z)'];

const CHOICES: Partial<Record<ImportOption, [label: string, ...choices: Choice[]]>> = {
  layout: ['The table is', ['points', 'A list of points'], ['grid', 'A grid of heights']],
  units: ['Distances in', UNSET, ...LENGTHS, ['degrees', 'degrees']],
  zunits: ['Heights in', UNSET, ...LENGTHS],
  strays: ['Far-off values', ['', 'Automatic'], ['drop', 'Leave them out'], ['keep', 'Keep them']],
  colours: [
    'Colours are',
    ['', 'Brightness'],
    ['mapbox', 'A Mapbox tile'],
    ['terrarium', 'A Terrarium tile'],
  ],
};

const NUMBERS: Partial<Record<ImportOption, [label: string, placeholder: string]>> = {
  cell: ['Metres between values', 'As found'],
  nodata: ['Value that marks a gap', 'None'],
  scale: ['Scale of the site', 'To fit'],
  zscale: ['Multiply heights by', '1'],
  datum: ['Height that becomes 0', 'The median'],
};

/** What each field holds, by its name. An option of several values has a field for each, such as `columns 0`. */
export type Texts = Record<string, string>;

export function textsOf({ answers, suggested, asks, entries }: Question): Texts {
  const start: Partial<Answers> = { entry: entries?.[0], layout: 'points', columns: '1,2,3' };
  const texts: Texts = {};
  for (const option of asks) {
    texts[option] = `${suggested?.[option] ?? answers[option] ?? start[option] ?? ''}`;
    for (const [n, part] of texts[option].split(',').entries()) texts[`${option} ${n}`] = part;
  }
  return texts;
}

function answerTo(option: ImportOption, texts: Texts): Answers[ImportOption] {
  if (option === 'columns')
    return texts.layout === 'grid' ? undefined : AXES.map((_, n) => texts[`columns ${n}`]).join();
  if (option === 'range')
    return texts['range 1'] ? [Number(texts['range 0']), Number(texts['range 1'])] : undefined;
  if (!texts[option]) return undefined;
  return option in NUMBERS ? Number(texts[option]) : texts[option];
}

export function answersOf({ answers, asks }: Question, texts: Texts): Answers {
  const given = {
    ...answers,
    ...Object.fromEntries(asks.map((option) => [option, answerTo(option, texts)])),
  };
  // A terrain tile's colours are heights already.
  return given.colours ? { ...given, range: undefined } : given;
}

interface FieldProps {
  name: string;
  label: string;
  texts: Texts;
  onChange: (name: string, text: string) => void;
}

function Select({ name, label, texts, onChange, choices }: FieldProps & { choices: Choice[] }): VNode {
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={texts[name]}
        required={choices[0]?.[0] !== ''}
        onChange={({ currentTarget }) => onChange(name, currentTarget.value)}
      >
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Figure({
  name,
  label,
  texts,
  onChange,
  placeholder,
  required,
}: FieldProps & { placeholder: string; required?: boolean }): VNode {
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        step="any"
        placeholder={placeholder}
        required={required}
        defaultValue={texts[name]}
        onInput={({ currentTarget }) => onChange(name, currentTarget.value)}
      />
    </label>
  );
}

function columnChoices({ headings, rows }: Preview): Choice[] {
  return headings.map((heading, n) => [`${n + 1}`, `${n + 1}: ${heading || `${rows[0][n]}, …`}`]);
}

/** The field or fields for one option. */
export function OptionFields({
  option,
  question: { preview, entries = [] },
  ...shared
}: { option: ImportOption; question: Question } & Pick<FieldProps, 'texts' | 'onChange'>): VNode | null {
  if (option === 'entry')
    return (
      <Select {...shared} name={option} label="File to open" choices={entries.map((name) => [name, name])} />
    );
  if (option === 'columns') {
    if (!preview || shared.texts.layout === 'grid') return null;
    const choices = columnChoices(preview);
    return (
      <>
        {AXES.map((label, n) => (
          <Select key={label} {...shared} name={`columns ${n}`} label={label} choices={choices} />
        ))}
      </>
    );
  }
  if (option === 'range')
    return (
      <>
        <Figure {...shared} name="range 0" label="Height of black (m)" placeholder="0" />
        <Figure
          {...shared}
          name="range 1"
          label="Height of white (m)"
          placeholder="As found"
          required={Boolean(shared.texts['range 0'])}
        />
      </>
    );
  const [caption, ...choices] = CHOICES[option] ?? [];
  if (caption) return <Select {...shared} name={option} label={caption} choices={choices} />;
  const [label = option, placeholder = ''] = NUMBERS[option] ?? [];
  return <Figure {...shared} name={option} label={label} placeholder={placeholder} />;
}

/** The first rows of a table, with the chosen columns marked. */
export function PreviewTable({
  preview: { headings, rows },
  texts,
}: {
  preview: Preview;
  texts: Texts;
}): VNode {
  const roleOf = (column: number): string | undefined =>
    texts.layout === 'grid' ? undefined : AXES.find((_, n) => texts[`columns ${n}`] === `${column + 1}`);
  const mark = (column: number): string | undefined => roleOf(column) && 'chosen';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
    <section class="rows" aria-label="First rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, n) => (
              <th key={n} class={mark(n)}>
                <small>{roleOf(n) ?? `Column ${n + 1}`}</small>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((fields, row) => (
            <tr key={row}>
              {fields.map((field, n) => (
                <td key={n} class={mark(n)}>
                  {field}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
