// As text, which is how the scenes take them too, so that the game is sent each picture only once.
const PICTURES = import.meta.glob<string>('../../../assets/art/*.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The first of these that there is a picture of. */
export function pictureOf(...names: string[]): string | undefined {
  const svg = names
    .map(
      (name) => PICTURES[`../../../assets/art/${name}.svg`] ?? PICTURES[`../../../assets/art/${name}-0.svg`],
    )
    .find(Boolean);
  return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
