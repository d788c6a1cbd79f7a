#pragma phaserTemplate(shaderName)
precision highp float;

// Lays the baked light and faces over the tiles, as a colour to add and a share to take away.
// Software WebGL runs both sides of a branch and is slow to divide, so there is neither.

// Light: brightness, shadow, the place across a road (or all of it, on bare rock), and the land from unclaimed to worn. Faces: colour, and the distance inside.
uniform sampler2D uLight, uFaces, uGrain;
// Corner and size of the quad, in metres; and what turns a place into one in the faces' texture.
uniform vec4 uQuad, uToFaces;
// Pixels to a metre, how much fine detail shows at that size, and half the width of the survey tape.
uniform vec3 uScale;

varying vec2 outTexCoord;

#define RAMP(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)
// 0 to 1 over about a pixel, as a distance in metres passes zero.
#define EDGE(metres) clamp(0.5 + (metres) * uScale.x * 0.8, 0.0, 1.0)

void main() {
  vec2 uv = vec2(outTexCoord.x, 1.0 - outTexCoord.y);
  vec2 at = uQuad.xy + uv * uQuad.zw;
  vec4 light = texture2D(uLight, uv);
  vec4 face = texture2D(uFaces, at * uToFaces.xy + uToFaces.zw);
  vec4 grain = texture2D(uGrain, at * (1.0 / 13.0)) - 0.5;
  float blocks = uScale.y * (grain.b - 0.9 * RAMP(-0.38, -0.46, grain.a));

  float shadow = RAMP(0.36, 0.6, light.g + 0.1 * grain.r);
  float bright = light.r * BRIGHTEST * mix(1.0, SHADE_LEFT, shadow);
  vec3 sky = SHADE_ADDED * (shadow + 0.9 * RAMP(0.74, 0.45, light.r));

  // Wheels leave tracks along a road, and wear pale trails elsewhere.
  float rut = RAMP(0.93, 1.0, light.a) * RAMP(0.24, 0.12, abs(fract(light.b * (ROAD_SPAN / 1.3)) - 0.5) + 0.2 * grain.r);
  float trail = 0.5 * RAMP(0.55, 0.85, light.a + 0.1 * grain.r) * RAMP(0.95, 0.86, light.a);
  float kept = bright * (1.0 + 0.07 * grain.g + 0.05 * grain.r + 0.1 * blocks * RAMP(0.8, 1.0, light.b) - 0.1 * rut * uScale.y);
  vec3 added = sky + vec3(0.8, 0.69, 0.52) * (trail * bright + max(0.0, kept - 1.0));
  kept = min(kept, 1.0) * (1.0 - trail);

  // A face has ledges along it, and a dark line where it meets the ground.
  float inside = (face.a - 0.5) * (2.0 * FACE_SPAN) + 0.11 * grain.b * uScale.y;
  float ledge = RAMP(0.1, 0.05, abs(fract(inside * 1.9 + 0.2) - 0.5)) * RAMP(0.2, 0.3, inside);
  vec3 wall = face.rgb * (1.0 + 0.32 * blocks - 0.24 * ledge * uScale.y) * min(bright + SHADE_ON_FACES, 1.0) + sky;
  float faced = EDGE(inside);
  float line = 1.0 - 0.42 * EDGE(inside + 0.08);
  added = mix(added * line, wall, faced);
  kept *= line * (1.0 - faced);

  // Beyond the survey tape the land is dim, ruled in the chunks that can be bought, and then fades away.
  float land = 2.0 * light.a - 0.5;
  float beyond = EDGE(-land);
  vec2 ruled = abs(fract(at * (1.0 / 16.0) + 0.5) - 0.5);
  added += beyond * (0.04 + 0.06 * EDGE(0.03 - 16.0 * min(ruled.x, ruled.y)));
  kept *= 1.0 - 0.48 * beyond;
  float tape = EDGE(uScale.z - abs(land));
  vec2 margin = min(uv, 1.0 - uv) * uQuad.zw;
  float shown = RAMP(1.0, 44.0, min(margin.x, margin.y));
  vec3 striped = mix(vec3(0.95, 0.9, 0.8), vec3(0.85, 0.33, 0.2), EDGE(abs(4.0 * fract(0.25 * (at.x + at.y)) - 2.0) - 1.0));
  gl_FragColor = vec4(mix(BACKDROP, mix(added, striped, tape), shown), 1.0 - kept * (1.0 - tape) * shown);
}
