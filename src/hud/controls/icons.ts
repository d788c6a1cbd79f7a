import { createLucideIcon } from 'lucide-preact';

// Icons that the library lacks, drawn in its manner.

export const PitIcon = createLucideIcon('pit', [
  ['path', { d: 'M1.5 6H5v4.5h2.5V15H10v4h4v-4h2.5v-4.5H19V6h3.5', key: 'benches' }],
]);

export const WallIcon = createLucideIcon('wall', [
  ['path', { d: 'M3 4h9l6 16h3.5', key: 'face' }],
  ['path', { d: 'm7.5 4-1.5 5 3.5 3L8 17', key: 'crack' }],
]);

export const SectionIcon = createLucideIcon('section', [
  ['path', { d: 'M3 5h4l3 6h4l3-6h4v15H3z', key: 'ground' }],
  ['path', { d: 'M3 15.5h18', key: 'bed' }],
]);
