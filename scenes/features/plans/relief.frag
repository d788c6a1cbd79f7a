precision highp float;

// One texel a cell. The plan has its height in red and green. The marks are its road, the ground that it has still to change,
// the flank of a heap, and the light.
uniform sampler2D uPlan, uMarks;

// Cells a side of the quad, and one over those of the textures.
uniform vec2 uSize;
uniform float uTexel;
// Metres from the least height to the greatest, and pixels to a metre.
uniform float uRange, uDensity;
// 1 for a heap. Then how strongly to draw its level ground, and its faces and road.
uniform float uHeap, uFloors, uLines;

varying vec2 outTexCoord;

const vec2 TO_SUN = vec2(-0.7071, -0.7071);

#define RAMP(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)
#define EDGE(value) clamp(0.5 + (value) * uDensity * 0.8, 0.0, 1.0)

float heightOf(vec2 cell) {
  return dot(texture2D(uPlan, (clamp(cell, vec2(0.0), uSize - 1.0) + 0.5) * uTexel).rg, vec2(65280.0, 255.0) / 65535.0) * uRange;
}

void main() {
  vec2 at = outTexCoord * uSize - 0.5;
  vec2 cell = floor(at);
  vec2 f = at - cell;
  float nw = heightOf(cell), ne = heightOf(cell + vec2(1.0, 0.0));
  float sw = heightOf(cell + vec2(0.0, 1.0)), se = heightOf(cell + 1.0);
  vec4 marks = texture2D(uMarks, (clamp(at, vec2(0.0), uSize - 1.0) + 0.5) * uTexel);
  float here = mix(mix(nw, ne, f.x), mix(sw, se, f.x), f.y);
  vec2 slope = vec2(mix(ne - nw, se - sw, f.y), mix(sw - nw, se - ne, f.x));
  float low = min(min(nw, ne), min(sw, se));
  float drop = max(max(nw, ne), max(sw, se)) - low;
  float up = (here - low) / max(0.001, drop);
  float steep = length(slope);
  float facing = -dot(slope, TO_SUN) / max(steep, 0.001);
  float share = here / uRange;

  // Each level is darker than the one above it.
  vec3 colour = mix(
    mix(vec3(0.27, 0.44, 0.62), vec3(0.86, 0.94, 1.0), share),
    mix(vec3(0.66, 0.7, 0.73), vec3(0.93, 0.95, 0.95), share),
    uHeap
  );
  float road = EDGE(marks.r - 0.5);
  colour = mix(colour, mix(vec3(0.76, 0.52, 0.16), vec3(1.0, 0.82, 0.4), share), road);
  colour *= marks.a;

  float face = RAMP(0.95, 1.5, steep - 0.5 * uHeap) * EDGE(0.4 - abs(up - 0.5));
  vec3 wall = vec3(0.25, 0.32, 0.41) * (1.0 + 0.35 * facing) * (0.55 + 0.8 * up);
  wall = mix(wall, vec3(1.0), 0.85 * EDGE(up - 0.78));
  colour = mix(colour, wall, face);

  float worked = max(EDGE(marks.g - 0.5), face * step(0.02, marks.g));
  float alpha = worked * mix(uFloors, uLines, max(max(face, 0.6 * road), 0.9 * marks.b));
  gl_FragColor = vec4(colour, 1.0) * alpha;
}
