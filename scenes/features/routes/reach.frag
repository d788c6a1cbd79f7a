precision highp float;

// One texel a cell. Red: reached. Green: cut off. Blue: the body does not fit. Alpha: a way between benches.
uniform sampler2D uReach;

// The site's size in metres, and metres to a screen pixel.
uniform vec2 uSize;
uniform float uPixel;

varying vec2 outTexCoord;

void main() {
  vec4 cell = texture2D(uReach, outTexCoord);
  vec2 at = outTexCoord * uSize;
  float stripe = step(0.55, fract((at.x + at.y) / (12.0 * uPixel)));
  vec4 colour = cell.r * vec4(0.2, 0.55, 1.0, 1.0) * 0.3;
  colour += cell.g * vec4(1.0, 0.25, 0.2, 1.0) * (0.2 + 0.4 * stripe);
  colour += cell.b * vec4(0.08, 0.07, 0.06, 1.0) * 0.5;
  float diamond = step(abs(fract(at.x) - 0.5) + abs(fract(at.y) - 0.5), 0.36);
  gl_FragColor = mix(colour, vec4(1.0, 0.76, 0.24, 1.0), cell.a * diamond);
}
