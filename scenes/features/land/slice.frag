// Follows ore.glsl.

// One texel a cell: the rock's colour, and its code from `sliceCode`.
uniform sampler2D uSlice;
// Corner and size of the site, in metres.
uniform vec4 uSite;
// Metres to a pixel of the canvas, and to one mark.
uniform float uPixel, uPitch;

varying vec2 outTexCoord;

float codeAt(vec2 local) {
  return floor(texture2D(uSlice, local / uSite.zw).a * 255.0 + 0.5);
}

void main() {
  vec2 local = outTexCoord * uSite.zw;
  vec3 rock = texture2D(uSlice, local / uSite.zw).rgb;
  float code = codeAt(local);
  float share = floor(code / 16.0) / 15.0;
  float kind = mod(code, 16.0);
  float isOre = step(15.5, code);

  vec2 mark = oreMark((uSite.xy + local) / uPitch, floor(kind / 4.0), 0.25 + 0.375 * mod(kind, 4.0));
  float inked = clamp(0.5 - mark.x * uPitch / (1.2 * uPixel), 0.0, 1.0);
  vec3 ore = mix(rock * (0.3 + 0.25 * share), rock * (0.75 + 0.3 * share) + 0.1, inked);
  vec4 colour = mix(vec4(rock * 0.2 + vec3(0.03, 0.04, 0.07), 1.0) * 0.74, vec4(ore, 1.0) * 0.95, isOre);

  // Rock that is not known is grey, which no ore is, with a hatching.
  float hatch = step(0.8, fract((local.x + local.y) / (2.0 * uPitch)));
  colour = mix(colour, vec4(vec3(0.21, 0.21, 0.22) + 0.07 * hatch, 1.0) * 0.88, step(abs(code - 2.0), 0.5));

  // A line goes round each grade of ore, and round the air that has been dug.
  vec2 toward = sign(fract(local) - 0.5) * min(0.5, 0.04 * uPitch + uPixel);
  vec2 beside = vec2(codeAt(local + vec2(toward.x, 0.0)), codeAt(local + vec2(0.0, toward.y)));
  vec2 isOther = max(step(0.5, abs(mod(beside, 16.0) - kind)), step(beside, vec2(15.5)));
  colour = mix(colour, vec4(rock * 0.6 + 0.4, 1.0), isOre * max(isOther.x, isOther.y));
  colour = mix(colour, vec4(0.75), (1.0 - isOre) * step(min(beside.x, beside.y), 0.5));
  gl_FragColor = colour * step(0.5, code);
}
