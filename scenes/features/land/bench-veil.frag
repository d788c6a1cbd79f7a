precision highp float;

// One texel a cell. Red is how much of the ground around it is on the chosen bench, and green how much is above that.
uniform sampler2D uBench;
// Metres to a pixel of the canvas, and the quad's size in sites.
uniform float uPixel, uReach;

varying vec2 outTexCoord;

// Under a half, so that a berm one cell wide still shows.
const float EDGE = 0.42;

void main() {
  vec2 site = (outTexCoord - 0.5) * uReach + 0.5;
  vec2 share = site == clamp(site, 0.0, 1.0) ? texture2D(uBench, site).rg : vec2(0.0, 1.0);
  // The share changes by about a half in each metre across an edge.
  float pixels = (share.r - EDGE) / min(0.5 * uPixel, 0.16);
  vec4 above = vec4(0.06, 0.05, 0.05, 1.0) * 0.62;
  vec4 below = vec4(0.02, 0.05, 0.12, 1.0) * 0.62;
  vec4 veil = mix(below, above, share.g / max(0.01, 1.0 - share.r)) * clamp(0.5 - pixels, 0.0, 1.0);
  gl_FragColor = mix(veil, vec4(1.0, 0.76, 0.24, 1.0), 0.85 * clamp(1.3 - abs(pixels), 0.0, 1.0));
}
