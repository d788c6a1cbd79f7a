#pragma phaserTemplate(shaderName)
precision highp float;

// One texel a cell. Red and green: the planned height. Blue: road. Alpha: ground that the plan has still to change.
uniform sampler2D uPlan;

// Cells a side of the quad, and of the texture.
uniform vec2 uSize;
uniform float uSide;
// Metres from the least height to the greatest, and pixels to a metre.
uniform float uRange, uDensity;
// 1 for a heap. Then how strongly to draw its level ground, and its faces and road.
uniform float uHeap, uFloors, uLines;

varying vec2 outTexCoord;

const vec2 TO_SUN = vec2(-0.7071, -0.7071);

#define RAMP(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)
#define EDGE(value) clamp(0.5 + (value) * uDensity * 0.8, 0.0, 1.0)

// A cell's height in metres, and its two flags.
vec3 cellAt(vec2 cell) {
  vec4 texel = texture2D(uPlan, (clamp(cell, vec2(0.0), uSize - 1.0) + 0.5) / uSide);
  return vec3((texel.r * 65280.0 + texel.g * 255.0) * (uRange / 65535.0), texel.ba);
}

float heightAt(vec2 at) {
  vec2 cell = floor(at);
  vec2 f = at - cell;
  float north = mix(cellAt(cell).x, cellAt(cell + vec2(1.0, 0.0)).x, f.x);
  return mix(north, mix(cellAt(cell + vec2(0.0, 1.0)).x, cellAt(cell + 1.0).x, f.x), f.y);
}

void main() {
  vec2 at = vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uSize - 0.5;
  vec2 cell = floor(at);
  vec2 f = at - cell;
  vec3 nw = cellAt(cell), ne = cellAt(cell + vec2(1.0, 0.0));
  vec3 sw = cellAt(cell + vec2(0.0, 1.0)), se = cellAt(cell + 1.0);
  vec3 here = mix(mix(nw, ne, f.x), mix(sw, se, f.x), f.y);
  vec2 slope = vec2(mix(ne.x - nw.x, se.x - sw.x, f.y), mix(sw.x - nw.x, se.x - ne.x, f.x));
  float low = min(min(nw.x, ne.x), min(sw.x, se.x));
  float drop = max(max(nw.x, ne.x), max(sw.x, se.x)) - low;
  float up = (here.x - low) / max(0.001, drop);
  float steep = length(slope);
  float facing = -dot(slope, TO_SUN) / max(steep, 0.001);
  float share = here.x / uRange;

  // Each level is darker than the one above it.
  vec3 colour = mix(
    mix(vec3(0.27, 0.44, 0.62), vec3(0.86, 0.94, 1.0), share),
    mix(vec3(0.66, 0.7, 0.73), vec3(0.93, 0.95, 0.95), share),
    uHeap
  );
  // Across two cells, which smooths out the grid.
  vec2 lie = vec2(heightAt(at + vec2(0.5, 0.0)) - heightAt(at - vec2(0.5, 0.0)), heightAt(at + vec2(0.0, 0.5)) - heightAt(at - vec2(0.0, 0.5)));
  float flank = uHeap * RAMP(0.3, 0.55, length(lie));
  colour *= 1.0 - flank * (0.25 + 0.2 * dot(lie, TO_SUN) / max(length(lie), 0.001));
  float road = EDGE(here.y - 0.5);
  colour = mix(colour, mix(vec3(0.76, 0.52, 0.16), vec3(1.0, 0.82, 0.4), share), road);

  float shadow = RAMP(1.8, 3.6, heightAt(at + 1.6 * TO_SUN) - here.x);
  colour *= mix(vec3(1.0), vec3(0.68, 0.7, 0.78), shadow);

  float face = RAMP(0.95, 1.5, steep - 0.5 * uHeap) * EDGE(0.4 - abs(up - 0.5));
  vec3 wall = vec3(0.25, 0.32, 0.41) * (1.0 + 0.35 * facing) * (0.55 + 0.8 * up);
  wall = mix(wall, vec3(1.0), 0.85 * EDGE(up - 0.78));
  colour = mix(colour, wall, face);

  float worked = max(EDGE(here.z - 0.5), face * step(0.02, here.z));
  float alpha = worked * mix(uFloors, uLines, max(max(face, 0.6 * road), 0.9 * flank));
  gl_FragColor = vec4(colour, 1.0) * alpha;
}
