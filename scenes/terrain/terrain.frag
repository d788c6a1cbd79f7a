// Follows ore.glsl. Software WebGL runs both sides of a branch and is slow to divide, so there is little of either.

uniform highp sampler2D uRelief;
uniform sampler2D uGround, uRock, uOre, uRubble, uWays, uNoise, uStones;
// Corner and size, in metres, of the quad and of the site.
uniform vec4 uQuad, uSite;
// Metres at the least relief value, and from there to the greatest.
uniform vec2 uRange;
// Metres to a pixel of the canvas, and pixels to a metre.
uniform float uPixel, uDensity;
// The middle of the placing grid, and how far it has faded in.
uniform vec3 uGrid;

varying vec2 outTexCoord;

const vec2 TO_SUN = vec2(-0.7071, -0.7071);
// Turns a second look at a texture, so that its repeats do not line up with the first.
const mat2 SKEW = mat2(0.8, 0.6, -0.6, 0.8);
const vec3 INK = vec3(0.165, 0.133, 0.11);

// The surface height of a cell, and the height under which it is in shadow.
vec2 relief(vec2 cell) {
  vec4 bytes = floor(texture2D(uRelief, (cell + 0.5) / uSite.zw) * 255.0 + 0.5);
  return uRange.x + (bytes.rb * 256.0 + bytes.ga) * (uRange.y / 65535.0);
}

// 0 to 1 as a value goes from one number to another.
#define RAMP(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)
// 0 to 1 as a value passes zero, over about a pixel if it changes by `rate` in a metre.
#define EDGE(value, rate) clamp(0.5 + (value) * (uDensity * (0.7 / (rate))), 0.0, 1.0)

// 1 on lines `pitch` metres apart and about a pixel wide.
float lines(vec2 at, float pitch) {
  vec2 off = abs(fract(at / pitch + 0.5) - 0.5) * pitch;
  return clamp(1.3 - uDensity * min(off.x, off.y), 0.0, 1.0);
}

// 1 on contours a metre of height apart, and more on every fifth.
float contours(float height, float steep) {
  float level = floor(height + 0.5);
  float line = clamp(1.2 - abs(height - level) * uDensity / max(steep, 0.02), 0.0, 1.0);
  return line * RAMP(0.02, 0.06, steep) * (RAMP(0.4, 0.15, steep * uPixel) + step(fract(0.2 * level + 0.1), 0.2));
}

// Red earth under drifts of dry grass. `barren` pushes the grass back.
vec3 steppe(vec4 broad, vec4 middling, vec4 fine, float barren, out float grassy) {
  vec3 earth = mix(vec3(0.7, 0.51, 0.35), vec3(0.79, 0.65, 0.45), RAMP(0.3, 0.7, 0.7 * broad.g + 0.3 * middling.g));
  float lush = 0.62 * broad.r + 0.22 * middling.r + 0.1 * middling.b + 0.06 * fine.b - barren;
  float ragged = lush + 0.045 * (fine.a - 0.5);
  grassy = EDGE(ragged - 0.43, 0.09);
  earth *= 1.0 - 0.05 * EDGE(lush - 0.37 + 0.1 * (middling.a - 0.5), 0.1) - 0.07 * RAMP(0.41, 0.43, ragged);
  vec3 grass = mix(vec3(0.66, 0.6, 0.35), vec3(0.55, 0.55, 0.32), 0.6 * EDGE(ragged - 0.51, 0.09) + 0.4 * RAMP(0.44, 0.6, lush));
  grass = mix(grass, vec3(0.46, 0.5, 0.31), 0.7 * EDGE(ragged - 0.6, 0.09));
  return mix(earth, grass, grassy) * (0.91 + 0.05 * middling.a + 0.05 * fine.b + 0.08 * fine.a);
}

void main() {
  vec2 at = uQuad.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uQuad.zw;
  vec4 broad = texture2D(uNoise, at * (1.0 / 173.0));
  vec4 middling = texture2D(uNoise, SKEW * at * (1.0 / 37.0));
  vec4 fine = texture2D(uNoise, at * (1.0 / 11.0));
  vec4 stones = texture2D(uStones, at * (1.0 / 13.0) + 0.02 * middling.rg);
  vec4 grit = texture2D(uStones, SKEW * at * (1.0 / 5.3));
  // Detail that would shimmer from afar fades to its mean.
  float near = 1.0 - RAMP(0.07, 0.2, uPixel);

  // Tiles are looked up a little off their true place, which roughens every edge.
  vec2 exact = at - uSite.xy;
  vec2 local = exact + (fine.rg - 0.5) * 0.42 + (stones.gb - 0.5) * 0.13 * near * min(1.0, 4.0 * stones.a);
  vec2 uv = local / uSite.zw;
  vec2 exactUv = exact / uSite.zw;
  vec4 ground = texture2D(uGround, exactUv);
  vec4 rock = texture2D(uRock, uv);
  vec4 ore = texture2D(uOre, uv);
  vec4 rubble = texture2D(uRubble, uv);
  vec4 ways = texture2D(uWays, mix(exactUv, uv, 0.35));

  vec2 inside = min(exact, uSite.zw - exact);
  float boxed = min(inside.x, inside.y) + 0.5;
  float land = min(ground.b, boxed) - 0.5;
  float claimed = EDGE(land, 1.0);

  vec2 cell = floor(local - 0.5);
  vec2 f = local - 0.5 - cell;
  vec2 nw = relief(cell), ne = relief(cell + vec2(1.0, 0.0));
  vec2 sw = relief(cell + vec2(0.0, 1.0)), se = relief(cell + 1.0);
  vec2 both = mix(mix(nw, ne, f.x), mix(sw, se, f.x), f.y);
  float height = both.x;
  vec2 slope = vec2(mix(ne.x - nw.x, se.x - sw.x, f.y), mix(sw.x - nw.x, se.x - ne.x, f.x));
  float steep = length(slope);
  float low = min(min(nw.x, ne.x), min(sw.x, se.x));
  float drop = max(max(nw.x, ne.x), max(sw.x, se.x)) - low;
  float up = (height - low) / max(0.001, drop);
  float cliff = RAMP(0.95, 1.5, steep);
  float face = cliff * EDGE(0.46 - abs(up - 0.5), 1.0);

  // Ore is stored multiplied by its amount, so that nothing false blends in at its edge.
  float undo = 1.0 / max(ore.a, 0.004);
  vec3 mineral = ore.rgb * undo;
  float family = min(3.0, floor(4.0 * rock.r * undo));
  vec3 host = rock.gba;
  float light = ways.a;
  float seam = EDGE(ore.a - 0.03 - 0.3 * mix(0.4, stones.g, near) * fine.r, 0.4) * min(1.0, 40.0 * ore.a);

  // Bare rock: flags and cracks, strewn with chips.
  vec3 colour = host * vec3(1.04, 1.0, 0.94) * (0.86 + 0.13 * middling.r + 0.09 * middling.b + 0.05 * fine.a);
  float crack = near * EDGE(0.07 - stones.a, 6.0);
  float broken = 0.3 + 0.8 * RAMP(0.42, 0.62, middling.g);
  colour *= 1.0 + broken * (near * (0.1 * stones.b + 0.12 * stones.r - 0.11) - 0.14 * crack);
  float pebble = EDGE(grit.a - 0.16, 14.0);
  float chip = near * step(grit.g, 0.1 * fine.r) * (0.65 * grit.r * EDGE(grit.a - 0.42, 14.0) - 0.24 * pebble);
  colour *= 1.0 + chip;

  // Ore: marks of mineral in a dark matrix, thicker as the grade rises.
  float isVeined = step(family, 0.5);
  vec2 warped = SKEW * at * 1.1 + (middling.rg - 0.5) * mix(2.2, 4.5, isVeined) + (fine.rg - 0.5) * 0.4;
  // Each block of rock has slipped a little, which breaks the veins.
  warped += near * (0.34 * isVeined * (stones.gb - 0.5) + 0.12 * (grit.gb - 0.5));
  vec2 mark = oreMark(warped, family, ore.a * mix(1.2, 0.3 + 1.3 * fine.g, isVeined));
  float vein = EDGE(-mark.x, 1.3) * seam;
  vec3 gangue = mix(host * 0.64, mineral * 0.5, 0.22) * (0.68 + 0.24 * stones.b + 0.4 * stones.r) * (1.0 - 0.4 * crack);
  vec3 lustre = mineral * (0.72 + 0.2 * mark.y + 0.22 * grit.b + 0.3 * grit.r) * (1.0 - 0.3 * crack * isVeined);
  lustre += 0.2 * near * step(0.88, grit.g);
  colour = mix(colour, gangue * (1.0 - 0.3 * EDGE(0.04 - mark.x, 1.3)), seam * min(0.92, 0.4 + 1.3 * ore.a));
  colour = mix(colour, lustre, vein);

  // Tipped and slipped ground: packed and pale where it is level, with the big stones rolled out on its slopes.
  float loose = RAMP(0.72, 0.86, ways.r + 0.1 * (fine.b - 0.5)) * RAMP(0.5, 0.2, ground.g);
  float flank = RAMP(0.25, 0.6, steep);
  float boulder = near * step(stones.g, 0.03 + 0.3 * flank) * EDGE(stones.a - 0.2, 6.0);
  vec3 scree = mix(vec3(0.63, 0.56, 0.49), vec3(0.7, 0.6, 0.48), RAMP(0.3, 0.7, 0.6 * middling.b + 0.4 * fine.r));
  scree *= 1.04 - 0.2 * flank + 0.1 * fine.a + near * (0.45 + 0.55 * flank) * (pebble * (0.5 * grit.r + 0.16 * grit.b - 0.24) - 0.08);
  scree = mix(scree, scree * (0.62 + 0.62 * stones.r + 0.2 * stones.b), boulder);
  colour = mix(colour, scree, loose);

  // Untouched ground is bare where it is steep, driven on, or over shallow ore, which crops out in stones.
  float grassy;
  float wear = RAMP(0.08, 0.7, ways.b + 0.25 * (fine.b - 0.5));
  vec3 plain = steppe(broad, middling, fine, claimed * (0.2 * seam + 0.3 * wear + 0.14 * min(steep, 0.8)), grassy);
  vec3 wild = plain;
  wild *= 1.0 - 0.2 * near * grassy * EDGE(fine.a * (0.5 + fine.b) - 0.86, 4.0);
  wild *= 1.0 + (1.0 - grassy) * chip;
  wild = mix(wild, mix(wild * 0.85, gangue, 0.4), seam * min(0.8, 0.3 + ore.a));
  float outcrop = seam * step(mix(0.5, stones.b, near), 0.1 + 0.5 * middling.b + 0.5 * ore.a);
  wild = mix(wild, gangue, 0.8 * outcrop * (near - crack));
  wild = mix(wild, lustre * 0.92, outcrop * vein);
  wild *= 1.0 - 0.08 * contours(height, steep);
  float bare = RAMP(0.5, 0.9, steep + (fine.b - 0.5) * 0.4);
  float turf = EDGE(ground.r + (fine.b - 0.5) * 0.3 - 0.62, 1.5);
  colour = mix(colour, wild, turf * (1.0 - 0.7 * bare));
  colour = mix(colour, vec3(0.76, 0.65, 0.49) * (0.93 + 0.12 * fine.a), wear * mix(0.25, 0.7, turf));

  // Pads are pale gravel. Roads are dark, with wheel tracks along them.
  float paved = EDGE(ground.g + 0.2 * (fine.b - 0.5) - 0.3, 1.0);
  float road = RAMP(0.62, 0.8, ground.g);
  float across = (ways.r - 0.5) * 16.0;
  float rut = EDGE(0.17 + 0.2 * (fine.g - 0.5) + 0.08 * (fine.a - 0.5) - abs(fract(across / 1.2) - 0.5) * 1.2, 1.0) * RAMP(0.9, 1.0, ground.g);
  vec3 gravel = mix(vec3(0.67, 0.62, 0.54), vec3(0.56, 0.49, 0.43), road);
  gravel *= 0.92 + 0.1 * middling.b + 0.06 * fine.a + near * (1.0 - 0.7 * rut) * (0.13 * (grit.b - 0.5) + 0.14 * (grit.r - 0.5));
  gravel *= 1.0 - rut * (0.06 + 0.22 * middling.b);
  colour = mix(colour, gravel, paved);

  // A berm of pale stones runs along each edge of a road that cannot be driven over.
  float ridge = ways.g + 0.16 * (grit.g - 0.5) * near;
  colour *= 1.0 - 0.35 * RAMP(0.3, 0.56, ridge);
  colour = mix(colour, vec3(0.88, 0.8, 0.66) * (0.72 + 0.36 * grit.r + 0.12 * grit.b), EDGE(ridge - 0.56, 1.0));

  colour *= 1.0 + (light - 0.5) * mix(1.15, 0.7, road);
  colour *= mix(vec3(1.0), vec3(0.72, 0.7, 0.76), ground.a);

  // Faces: beds of rock split into blocks, lit by the way they look, bright at the crest and dark at the toe.
  float beds = fract(up * min(3.0, 0.5 * drop + 0.5) + 0.5 * middling.b);
  vec3 wall = mix(host, vec3(0.66, 0.47, 0.34), 0.6) * (0.84 + near * (0.3 * beds - 0.15 + 0.26 * (stones.b - 0.5)) + 0.1 * fine.a);
  wall = mix(wall, mineral * 0.8, vein * 0.5 * (1.0 - up));
  wall *= (0.88 - 0.2 * dot(slope, TO_SUN) / max(steep, 0.001)) * (0.6 + 0.52 * up);
  wall *= 1.0 - 0.35 * crack;
  wall = mix(wall, INK, 0.6 * EDGE(0.12 - up, 1.0));
  wall = mix(wall, vec3(1.0, 0.92, 0.76), 0.7 * EDGE(up - 0.86, 1.0));
  colour = mix(colour, wall, face * (1.0 - loose * RAMP(2.2, 1.4, drop)));

  // Rubble: more of the stones show as the pile grows. In ore, mineral lies among dark gangue.
  float heap = rubble.a * (1.0 - 0.9 * face * RAMP(0.1, 0.5, up));
  float vivid = RAMP(0.1, 0.25, abs(rubble.r - rubble.g) + abs(rubble.g - rubble.b) - 0.24);
  float isBig = step(stones.g, heap * 0.8 - 0.1) * EDGE(stones.a - 0.13, 6.0);
  float isSmall = step(grit.g, heap * 1.5 - 0.1) * pebble;
  vec4 lump = mix(grit, stones, isBig);
  vec3 dull = mix(mix(rubble.rgb, vec3(0.62, 0.53, 0.45), 0.6), vec3(0.42, 0.37, 0.34), vivid);
  vec3 spoil = mix(rubble.rgb, dull, mix(RAMP(0.35, 0.65, middling.b), step(0.5, lump.b), near)) * (0.3 + 0.85 * lump.r + 0.22 * isBig + 0.25 * middling.r);
  spoil *= 1.0 - 0.4 * step(stones.g, heap * 0.8 - 0.1) * (1.0 - isBig) * near;
  colour *= 1.0 - 0.55 * heap;
  colour = mix(colour, spoil, mix(RAMP(0.1, 0.6, heap), max(isBig, isSmall), near));

  float shadow = RAMP(-0.1, 0.25, both.y - height);
  colour *= mix(vec3(1.0), vec3(0.62, 0.62, 0.74), shadow * (1.0 - 0.5 * face));

  // Beyond the claim the land goes on, dim and ruled in the chunks that can be bought. A hollow is flooded.
  float hollow = step(0.3, ground.a) * step(0.5, boxed);
  vec3 beyond = mix(plain, vec3(dot(plain, vec3(0.33))), 0.3) * vec3(0.6, 0.62, 0.66) + 0.06 * lines(at, 16.0);
  vec3 water = mix(vec3(0.1, 0.19, 0.25), vec3(0.15, 0.27, 0.32), middling.r) + 0.03 * EDGE(0.035 - abs(middling.b - 0.5), 0.4);
  colour = mix(mix(beyond, water, hollow), colour, claimed);

  // Survey tape, red and white, marks the line. By water it is the shore.
  float offTape = abs(land) - min(0.36, 0.09 + 0.7 * uPixel);
  float dash = EDGE(abs(fract(0.25 * (at.x + at.y)) - 0.5) - 0.25, 0.25);
  vec3 tape = mix(INK, mix(vec3(0.95, 0.9, 0.8), vec3(0.85, 0.33, 0.2), dash), EDGE(-offTape, 1.0) * (1.0 - hollow));
  tape = mix(tape, vec3(0.3, 0.42, 0.44), hollow * (1.0 - claimed));
  colour = mix(colour, tape, EDGE(0.05 - offTape, 1.0) * RAMP(0.5, 0.42, abs(land)));

  float grid = 0.5 * lines(at, 1.0) + 0.5 * lines(at, 0.5) * (1.0 - RAMP(0.06, 0.12, uPixel));
  float around = 1.0 - RAMP(8.0, 18.0, distance(at, uGrid.xy));
  gl_FragColor = vec4(mix(colour, vec3(1.0), 0.34 * grid * around * uGrid.z), 1.0);
}
