export function colourOf(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}

/** The colour that is a share of the way from one to another. */
export function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
