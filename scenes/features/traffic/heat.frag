precision highp float;

// One texel a cell. Red: time spent held up. Green: time spent on the move.
uniform sampler2D uHeat;

varying vec2 outTexCoord;

void main() {
  vec4 cell = texture2D(uHeat, outTexCoord);
  vec4 flow = vec4(mix(vec3(0.2, 0.55, 1.0), vec3(1.0, 0.86, 0.3), cell.g * cell.g), 1.0) * min(0.7, cell.g * 1.6);
  vec4 dusk = vec4(0.05, 0.06, 0.08, 1.0) * 0.3 * (1.0 - flow.a);
  gl_FragColor = mix(flow + dusk, vec4(1.0, 0.2, 0.14, 1.0), min(0.85, cell.r * 1.3));
}
