precision highp float;

// A layer's texel holds its tile's column and row in the tileset, and in blue, whether there is a tile.
uniform sampler2D uTiles;
uniform highp sampler2D uLayer;
// The layer's size in tiles, and one over that.
uniform vec4 uSize;
// A tile's share of the tileset each way, half a texel's share of a tile, and the layer's opacity.
uniform vec4 uTile;

varying vec2 outTexCoord;

void main() {
  vec2 place = outTexCoord * uSize.xy;
  vec2 cell = floor(place);
  vec3 tile = texture2D(uLayer, (cell + 0.5) * uSize.zw).rgb;
  // Half a texel in from its edges, a tile takes nothing from those beside it in the tileset.
  vec2 within = clamp(place - cell, uTile.z, 1.0 - uTile.z);
  gl_FragColor = texture2D(uTiles, (floor(tile.rg * 255.0 + 0.5) + within) * uTile.xy) * (tile.b * uTile.w);
}
