/** The player's own choices, which belong to no game. */
export interface Settings {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  reducedMotion: boolean;
  /** Whether the picture keeps its full resolution even when frames run late. */
  alwaysSharp: boolean;
  /** The size of the panels, where 1 is as designed. */
  scale: number;
}

export const USUAL_SETTINGS: Readonly<Settings> = {
  volume: 0.7,
  muted: false,
  reducedMotion: false,
  alwaysSharp: false,
  scale: 1,
};
