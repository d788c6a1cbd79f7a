/** The name in a content folder of its sheet of ground tiles. */
export const SHEET_FILE = 'ground.png';
