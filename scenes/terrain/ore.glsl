#pragma phaserTemplate(shaderName)
precision highp float;

// The mark of each family of ore, about one to a unit of `at`: veins, crystals, nuggets or a net.
// Gives the distance outside the nearest mark, and the light on it from -1 to 1.
vec2 oreMark(vec2 at, float family, float density) {
  at.x += 0.5 * floor(at.y) * step(0.5, family) * step(family, 2.5);
  vec3 luck = fract(mod(floor(at), 61.0).xyx * vec3(0.1031, 0.103, 0.0973) + 0.31);
  luck += dot(luck, luck.yxz + 33.33);
  luck = fract((luck.xxy + luck.yzz) * luck.zyx);
  float size = (0.12 + 0.27 * density) * (0.7 + 0.45 * luck.z);
  vec2 off = fract(at) - 0.5 + (luck.xy - 0.5) * (0.92 - 2.0 * size);
  float across = fract(dot(at, vec2(0.45, 0.7))) - 0.5;
  vec2 net = abs(fract(at) - 0.5);
  if (family < 0.5) return vec2(abs(across) - 0.31 * density, -across / (0.31 * density + 0.01));
  if (family < 1.5) return vec2(dot(abs(off), vec2(0.85, 0.68)) - 0.8 * size, -0.55 * sign(off.x) - 0.35 * sign(off.y));
  if (family < 2.5) return vec2(length(off) - size * 0.92, -0.8 * (off.x + off.y) / size);
  return vec2(min(net.x, net.y) - 0.2 * density, 0.0);
}
