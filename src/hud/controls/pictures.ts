const PICTURES = import.meta.glob<string>('../../../assets/art/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The first of these that there is a picture of. */
export function pictureOf(...names: string[]): string | undefined {
  return names
    .map(
      (name) => PICTURES[`../../../assets/art/${name}.svg`] ?? PICTURES[`../../../assets/art/${name}-0.svg`],
    )
    .find(Boolean);
}
