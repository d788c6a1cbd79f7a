#pragma phaserTemplate(shaderName)
precision highp float;

uniform highp sampler2D uRelief;
uniform sampler2D uGround, uRock, uOre, uRubble, uNoise, uStones;
// Corner and size, in metres, of the quad and of the site.
uniform vec4 uQuad, uSite;
// Metres at the least relief value, and from there to the greatest.
uniform vec2 uRange;
// Metres to a screen pixel.
uniform float uPixel;
// The middle of the placing grid, and how far it has faded in.
uniform vec3 uGrid;

varying vec2 outTexCoord;

const vec2 TO_SUN = vec2(-0.7071, -0.7071);

// The surface height of a cell, and the height under which it is in shadow.
vec2 relief(vec2 cell) {
  vec4 bytes = floor(texture2D(uRelief, (cell + 0.5) / uSite.zw) * 255.0 + 0.5);
  return uRange.x + (bytes.rb * 256.0 + bytes.ga) * (uRange.y / 65535.0);
}

// 1 on lines `pitch` metres apart and about a pixel wide.
float lines(vec2 at, float pitch) {
  vec2 off = abs(fract(at / pitch + 0.5) - 0.5) * pitch;
  return 1.0 - smoothstep(0.3 * uPixel, 1.1 * uPixel, min(off.x, off.y));
}

void main() {
  vec2 at = uQuad.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uQuad.zw;
  vec4 broad = texture2D(uNoise, at / 83.0);
  vec4 fine = texture2D(uNoise, at / 11.0);
  vec4 stones = texture2D(uStones, at / 9.0);

  // Tiles are looked up a little off their true place, which roughens every edge.
  vec2 local = at - uSite.xy + (fine.rg - 0.5) * 0.55 + (fine.b - 0.5) * 0.16;
  vec2 uv = local / uSite.zw;
  vec4 ground = texture2D(uGround, uv);
  vec4 rock = texture2D(uRock, uv);
  vec4 ore = texture2D(uOre, uv);
  vec4 rubble = texture2D(uRubble, uv);

  vec2 cell = floor(local - 0.5);
  vec2 f = local - 0.5 - cell;
  vec2 nw = relief(cell), ne = relief(cell + vec2(1.0, 0.0));
  vec2 sw = relief(cell + vec2(0.0, 1.0)), se = relief(cell + 1.0);
  vec2 both = mix(mix(nw, ne, f.x), mix(sw, se, f.x), f.y);
  float height = both.x;
  vec2 slope = vec2(mix(ne.x - nw.x, se.x - sw.x, f.y), mix(sw.x - nw.x, se.x - ne.x, f.x));
  float steep = length(slope);
  float low = min(min(nw.x, ne.x), min(sw.x, se.x));
  float up = (height - low) / max(0.001, max(max(nw.x, ne.x), max(sw.x, se.x)) - low);
  float face = smoothstep(0.95, 1.5, steep);

  // Rock, with ore showing through as veins and specks.
  vec3 colour = rock.rgb * (0.86 + 0.16 * broad.b + 0.1 * fine.b + 0.07 * fine.a);
  colour *= 1.0 - 0.12 * (1.0 - smoothstep(0.0, 0.14, stones.a)) * smoothstep(0.5, 0.7, broad.a);
  float vein = smoothstep(0.0, 0.22, ore.a * 0.85 + 0.2 - fine.b) * smoothstep(0.0, 0.1, ore.a);
  colour = mix(colour, ore.rgb * (0.78 + 0.4 * fine.a), vein * 0.8);

  // Grass thins on steep ground, dries with height, and is stained over shallow ore.
  vec3 grass = mix(vec3(0.41, 0.56, 0.27), vec3(0.6, 0.67, 0.33), broad.r * 0.9 + broad.b * 0.25);
  grass = mix(grass, vec3(0.7, 0.66, 0.4), clamp(height / 34.0 + (broad.g - 0.55) * 0.6, 0.0, 0.75));
  grass *= 0.92 + 0.07 * fine.b + 0.09 * fine.a;
  float stain = smoothstep(0.0, 0.5, ore.a);
  vec3 scree = mix(vec3(0.66, 0.6, 0.47), ore.rgb, 0.15 + 0.45 * smoothstep(0.35, 0.7, fine.g)) * (0.88 + 0.2 * fine.a);
  grass = mix(grass, scree, 0.85 * stain * smoothstep(0.25, 0.6, fine.b + 0.2 * stain));
  float outcrop = step(stones.g + 0.01, 0.3 * stain * smoothstep(0.35, 0.6, broad.a));
  grass *= 1.0 - 0.25 * outcrop * smoothstep(0.05, 0.2, stones.a);
  grass = mix(grass, ore.rgb * (0.45 + 0.9 * stones.r), outcrop * smoothstep(0.25, 0.4, stones.a));
  float bare = smoothstep(0.5, 0.9, steep + (fine.b - 0.5) * 0.4);
  float turf = smoothstep(0.62, 0.86, ground.r + (fine.b - 0.5) * 0.3);
  colour = mix(colour, grass, turf * (1.0 - 0.85 * bare));

  // Contours every metre, heavier on each bench.
  float contour = 1.0 - smoothstep(0.2, 1.1, abs(fract(height + 0.5) - 0.5) / (uPixel * max(steep, 0.02)));
  float major = step(abs(fract(height / 5.0 + 0.5) - 0.5), 0.1);
  colour *= 1.0 - contour * turf * (0.06 + 0.08 * major) * smoothstep(0.02, 0.06, steep) * (1.0 - face);

  // Roads and pads: packed gravel, with wheel tracks along any fall.
  float road = smoothstep(0.4, 0.6, ground.g) * (1.0 - face);
  float across = abs(slope.x) > abs(slope.y) ? local.y : local.x;
  vec3 gravel = vec3(0.66, 0.61, 0.54) * (0.9 + 0.14 * fine.a + 0.06 * broad.a + 0.03 * sin(across * 6.2832) * smoothstep(0.1, 0.2, steep));
  colour = mix(colour, gravel, road);

  colour *= 1.0 + (rock.a - 0.5) * 1.15;
  colour *= mix(vec3(1.0), vec3(0.66, 0.65, 0.72), ground.a);

  // Faces: beds of rock, lit by the way they look, bright at the crest and dark at the toe.
  float beds = 0.5 + 0.5 * sin(height * 4.2 + fine.r * 5.0);
  vec3 wall = mix(rock.rgb, vec3(0.72, 0.6, 0.47), 0.5) * (0.72 + 0.2 * beds + 0.22 * fine.a);
  wall = mix(wall, ore.rgb * 0.8, vein * 0.4 * (1.0 - up));
  wall *= (0.8 - 0.26 * dot(slope / max(steep, 0.001), TO_SUN)) * (0.58 + 0.56 * up);
  colour = mix(colour, wall, face);

  // Rubble: more of the stones show as the pile grows.
  float heap = rubble.a * (1.0 - 0.8 * face * smoothstep(0.1, 0.5, up));
  float stone = step(stones.g, heap * 1.25 - 0.1) * smoothstep(0.04, 0.2, stones.a + heap * 0.12 - 0.08);
  colour *= 1.0 - 0.45 * heap;
  vec3 broken = mix(rubble.rgb, vec3(0.72, 0.66, 0.58), step(0.62, stones.b) * 0.75);
  colour = mix(colour, broken * (0.42 + 0.8 * stones.r + 0.2 * stones.b + 0.25 * (broad.a - 0.5)), stone);

  float shadow = smoothstep(-0.15, 0.35, both.y - height);
  colour *= mix(vec3(1.0), vec3(0.6, 0.62, 0.76), shadow * (1.0 - 0.45 * face));

  // Unclaimed land is a dark survey sheet, ruled in chunks.
  vec2 inside = min(local, uSite.zw - local);
  float land = min(ground.b, min(inside.x, inside.y) + 0.5);
  vec3 sheet = vec3(0.125, 0.145, 0.15) * (0.9 + 0.25 * broad.r) + 0.05 * lines(at, 16.0);
  colour = mix(sheet, colour * (0.6 + 0.4 * smoothstep(0.5, 0.95, land)), smoothstep(0.46, 0.54, land));

  float grid = 0.5 * lines(at, 1.0) + 0.5 * lines(at, 0.5) * (1.0 - smoothstep(0.09, 0.16, uPixel));
  float reach = 1.0 - smoothstep(8.0, 18.0, distance(at, uGrid.xy));
  gl_FragColor = vec4(mix(colour, vec3(1.0), 0.34 * grid * reach * uGrid.z), 1.0);
}
