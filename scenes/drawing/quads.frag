#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D uAtlas;

varying vec2 outTexCoord;
varying vec4 outTint;
varying vec4 outRect;
varying vec2 outStyle;

// Added to what is only planned.
const vec3 GLOW = vec3(0.122, 0.471, 0.878);

void main() {
  // The share of this pixel that a plain rect covers, across and down.
  vec2 covered = clamp(outRect.zw + 0.5 - abs(outRect.xy), vec2(0.0), min(2.0 * outRect.zw, 1.0));
  vec4 colour = mix(texture2D(uAtlas, outTexCoord), vec4(covered.x * covered.y), outStyle.y);
  gl_FragColor = vec4(colour.rgb * outTint.rgb + outStyle.x * colour.a * GLOW, colour.a) * outTint.a;
}
