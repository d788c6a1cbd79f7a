/** A place as `placeText` words it. */
const PLACE = /( has room)? at \(-?[\d.]+(?:, -?[\d.]+)+\)/g;
/** A bare cell, as in the foreman's note, which saves hold, and the flag's reply. A figure such as "at 1,200" is none. */
const BARE_CELL = / at (?!\d+,\d{3})-?\d+,-?\d+/g;

/** The map shows no coordinates, and a panel that tells of a place leads there. */
export function withoutCoordinates(text: string): string {
  return text
    .replace(BARE_CELL, ' here')
    .replace(PLACE, (_, hasRoom?: string) => (hasRoom ? `${hasRoom} nearby` : ' here'));
}
