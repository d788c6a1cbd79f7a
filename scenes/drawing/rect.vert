precision highp float;

// The rect's north-west corner and its size, where the screen runs from -1 to 1.
uniform vec4 uPlace;

// From 0 to 1, east and south.
attribute vec2 inCorner;

varying vec2 outTexCoord;

void main() {
  gl_Position = vec4(uPlace.xy + inCorner * uPlace.zw, 0.0, 1.0);
  outTexCoord = inCorner;
}
