const PLACE = /( has room)? at \(-?[\d.]+(?:, -?[\d.]+)+\)/g;
/** A place on the deck grid, as in "at -26.5,6". A figure such as "at 1,200" is none. */
const GRID_PLACE = / at (?!\d+,\d{3})-?\d+(?:\.\d+)?,-?\d+(?:\.\d+)?/g;
/** The corner with which a building's ghost begins, as in "at 26.5, -17.5, slab at 0 m". */
const CORNER = /^at -?[\d.]+, -?[\d.]+, /;

/** The map shows no coordinates, and a panel that tells of a place leads there. */
export function withoutCoordinates(text: string): string {
  return text
    .replace(CORNER, '')
    .replace(GRID_PLACE, ' here')
    .replace(PLACE, (_, hasRoom?: string) => (hasRoom ? `${hasRoom} nearby` : ' here'));
}
