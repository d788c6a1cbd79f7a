import type { VNode } from 'preact';

const STRATA = ['#d3b183', '#bb8d70', '#9a7a5e', '#6f5a4c'];
const FAR_WALL = ['#6d5842', '#5d4838', '#4c3c2f', '#3c3028'];
/** Each side of the pit steps in by one bench. */
const GROUND = 'M0 34h28l6 22h16l6 22h16l6 22h16l6 22h120l6-22h16l6-22h16l6-22h16l6-22h28v110H0z';
const ROAD = 'M44 35 232 57q14 3 0 7L98 84q-14 4 0 7l100 17q12 4 0 7l-34 6';
const ORE = [
  [112, 133, 7],
  [134, 137, 5],
  [196, 134, 8],
  [222, 130, 4],
  [52, 104, 5],
  [38, 112, 3],
  [274, 112, 6],
  [290, 104, 3],
];

/** A pit in section, with a truck on the road that gives the game its name. */
export function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="0 0 320 144" aria-hidden="true">
      <clipPath id="emblem-ground">
        <path d={GROUND} />
      </clipPath>
      <clipPath id="emblem-edge">
        <path d="M0 0h320v130q0 14-14 14H14q-14 0-14-14z" />
      </clipPath>
      <g clip-path="url(#emblem-edge)">
        {FAR_WALL.map((fill, n) => (
          <rect key={fill} y={34 + 22 * n} width="320" height="23" fill={fill} />
        ))}
        <g fill="none" stroke-linejoin="round">
          <path d={ROAD} stroke="#2a221c" stroke-width="9" />
          <path d={ROAD} stroke="#ffc23d" stroke-width="5.5" />
        </g>
        <g clip-path="url(#emblem-ground)">
          {STRATA.map((fill, n) => (
            <path key={fill} d={`M0 ${31 + 25 * n}q80 7 160 0t160 2v60H0z`} fill={fill} />
          ))}
          <path d="M0 34h320v5H0z" fill="#8fb05a" />
        </g>
        {ORE.map(([x, y, r]) => (
          <path key={x} d={`M${x - r} ${y}l${r} ${-r} ${r} ${r} ${-r} ${r}z`} fill="#4cd2b0" />
        ))}
      </g>
      <g
        transform="translate(128 41) rotate(6.7)"
        stroke="#2a221c"
        stroke-width="1.5"
        stroke-linejoin="round"
      >
        <path d="M-6-25l7-7 6 2 6-3 9 8z" fill="#4cd2b0" />
        <path d="M-20-7v-10l3-6h9v11h28v5z" fill="#f4eee3" />
        <path d="M-15-20h5v5h-7z" fill="#2a221c" stroke="none" />
        <path d="M-19-27h12l2 2h31l-6 13H-4l-4-12h-11z" fill="#ffc23d" />
        {[-11, 13].map((x) => (
          <circle key={x} cx={x} cy="-5" r="4.2" fill="#c2b8a8" stroke-width="4" />
        ))}
      </g>
    </svg>
  );
}
