/** The colours of the Walls view, each with the strain over which it begins: the width that a wall needs over the width that it has. */
export const STRAIN_BANDS = [
  { over: 0.5, name: 'Safe', colour: '#5ab4f0' },
  { over: 0.8, name: 'Near its limit', colour: '#ffc23d' },
  { over: 1, name: 'Too steep', colour: '#ff5140' },
] as const;
