import type { Params } from './params.ts';

function written(value: unknown): string {
  if (Array.isArray(value))
    return value
      .filter((each) => each !== undefined)
      .map(written)
      .join(Array.isArray(value[0]) ? ';' : ',');
  if (typeof value !== 'string' || /^[\w.-]+$/.test(value)) return String(value);
  return `"${value.replace(/["\r\n]|\\(?=u00|$)/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;
}

/** The console line that gives it. */
export function lineOf({
  order: { name, params },
  args,
}: {
  order: { name: string; params: Params };
  args: Record<string, unknown>;
}): string {
  const words = Object.entries(params).flatMap(([key, { form, bare }]) => {
    const value = args[key];
    if (value === undefined || value === false) return [];
    if (form === 'lines') return [value].flat().map((each) => `${key}:${written(each)}`);
    return form === 'flag'
      ? key
      : bare && !/[:=]/.test(String(value))
        ? written(value)
        : `${key}:${written(value)}`;
  });
  return [name, ...words].join(' ');
}
