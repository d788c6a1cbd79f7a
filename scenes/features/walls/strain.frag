precision highp float;

// One texel a cell: its colour, multiplied by whether it is the top of a wall.
uniform sampler2D uStrain;
// The site's size in metres, and metres to a screen pixel.
uniform vec2 uSize;
uniform float uPixel;

varying vec2 outTexCoord;

void main() {
  vec4 cell = texture2D(uStrain, outTexCoord);
  vec3 colour = cell.rgb / max(cell.a, 0.004);
  vec2 at = outTexCoord * uSize;
  // What will slip is striped, so that it is not told by its colour alone.
  float stripe = step(colour.g, 0.45) * step(0.6, fract((at.x + at.y) / (12.0 * uPixel)));
  float inside = clamp(0.5 + (cell.a - 0.5) / uPixel, 0.0, 1.0);
  // Safe ground is blue, and the faintest.
  float strength = 0.85 - 0.5 * colour.b;
  gl_FragColor = mix(vec4(0.05, 0.06, 0.08, 1.0) * 0.3, vec4(colour * (1.0 - 0.55 * stripe), 1.0) * strength, inside);
}
