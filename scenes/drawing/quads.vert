precision highp float;

// A pixel's size, where the screen runs from -1 to 1.
uniform vec2 uPixel;
// The pixel at which the origin lies, and pixels to the metre.
uniform vec3 uView;

attribute vec2 inPosition;
// A place in the atlas, or for a plain rect, its size.
attribute vec2 inTexCoord;
attribute vec4 inTint;
// Each is 0 or 1: on the right, at the bottom, planned, plain.
attribute vec4 inStyle;

varying vec2 outTexCoord;
varying vec4 outTint;
// Pixels from a plain rect's middle, and half its size.
varying vec4 outRect;
varying vec2 outStyle;

void main() {
  vec2 side = 2.0 * inStyle.xy - 1.0;
  float plain = inStyle.w;
  vec2 halfSize = 0.5 * inTexCoord * uView.z * plain;
  // A plain rect grows by half a pixel, to reach each pixel of which it covers a part.
  vec2 pixel = uView.xy + inPosition * uView.z + 0.5 * plain * side;
  gl_Position = vec4(pixel * uPixel + vec2(-1.0, 1.0), 0.0, 1.0);
  outTexCoord = inTexCoord * (1.0 - plain);
  outTint = inTint.bgra;
  outRect = vec4(side * (halfSize + 0.5), halfSize);
  outStyle = inStyle.zw;
}
