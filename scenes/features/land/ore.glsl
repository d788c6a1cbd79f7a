#pragma phaserTemplate(shaderName)
precision highp float;

// The mark of each family of ore, about one to a unit of `at`: veins, crystals, nuggets or a net.
// Gives the distance outside the nearest mark, and the light on it from -1 to 1.
vec2 oreMark(vec2 at, float family, float density) {
  vec2 cell = floor(at);
  vec2 luck = fract(cell * vec2(0.7549, 0.5698) + cell.yx * vec2(0.4142, 0.7321));
  luck = fract(17.0 * luck * (luck.yx + 0.3));
  float size = (0.12 + 0.27 * density) * (0.75 + 0.4 * luck.x);
  vec2 square = at - cell - 0.5;
  vec2 off = square + (luck.yx - 0.5) * (0.92 - 2.0 * size);
  float across = fract(dot(at, vec2(0.45, 0.7))) - 0.5;
  vec4 distances = vec4(
    abs(across) - 0.31 * density,
    dot(abs(off), vec2(0.85, 0.68)) - 0.8 * size,
    length(off) - 0.92 * size,
    min(abs(square.x), abs(square.y)) - 0.2 * density
  );
  vec3 lights = vec3(-4.0 * across, 0.9 - dot(step(0.0, off), vec2(1.1, 0.7)), -2.6 * (off.x + off.y));
  vec4 chosen = step(abs(family - vec4(0.0, 1.0, 2.0, 3.0)), vec4(0.5));
  return vec2(dot(distances, chosen), dot(lights, chosen.xyz));
}
