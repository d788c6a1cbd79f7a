const PLACE = /( has room)? at \(-?[\d.]+(?:, -?[\d.]+)+\)/g;

/** The map shows no coordinates, and a panel that tells of a place leads there. */
export function withoutCoordinates(text: string): string {
  return text.replace(PLACE, (_, hasRoom?: string) => (hasRoom ? `${hasRoom} nearby` : ' here'));
}
