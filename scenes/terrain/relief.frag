precision highp float;

// Lays the baked light and faces over the tiles, as a colour to add and a share to take away.
// Software WebGL runs both sides of a branch and is slow to divide, so there is neither.

// Light: brightness, shadow, a mark, and wear, which is full on a road.
// The mark is the place across a road, the distance from a contour on turf, and full on bare rock.
// Faces: their colour, and the distance inside them.
uniform sampler2D uLight, uFaces, uGrain;
// The scale and offset that turn a place in the light's texture into one in the other two.
uniform vec4 uToFaces, uToGrain;
// Pixels to a metre, and how much fine detail shows at that size.
uniform vec2 uScale;

varying vec2 outTexCoord;

#define RAMP(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)

void main() {
  vec4 light = texture2D(uLight, outTexCoord);
  vec4 face = texture2D(uFaces, outTexCoord * uToFaces.xy + uToFaces.zw);
  // Broad noise, fine noise, and the tone of a block of rock.
  vec3 grain = texture2D(uGrain, outTexCoord * uToGrain.xy + uToGrain.zw).rgb - 0.5;
  float blocks = uScale.y * grain.b;
  float bright = light.r * (BRIGHTEST - BRIGHTEST * (1.0 - SHADE_LEFT) * RAMP(0.36, 0.6, light.g + 0.1 * grain.r));

  // Wheels leave tracks along a road, and wear pale trails elsewhere.
  float road = RAMP(0.8, 1.0, light.a);
  float rut = road * RAMP(0.24, 0.12, abs(fract(light.b * (ROAD_SPAN / 1.3)) - 0.5) + 0.2 * grain.r);
  float trail = 0.6 * light.a * (1.0 - road);
  float contour = (1.0 - road) * clamp(1.0 - abs(light.b - CONTOUR) * (CONTOUR_SPAN * uScale.x), 0.0, 1.0);
  float lit = bright * (1.0 - 0.11 * contour + 0.08 * grain.g + 0.16 * blocks * RAMP(0.8, 1.0, light.b) - 0.1 * rut * uScale.y);
  float kept = min(lit, 1.0);
  vec3 ground = vec3(0.8, 0.69, 0.52) * (trail * kept + lit - kept);

  // A face has ledges along it, and a dark line where it meets the ground.
  float inside = (face.a - 0.5) * (2.0 * FACE_SPAN) + 0.16 * blocks;
  float ledge = RAMP(0.1, 0.05, abs(fract(inside * 1.5) - 0.5));
  float wall = (1.0 + 0.5 * blocks - 0.2 * ledge * uScale.y) * min(bright + SHADE_ON_FACES, 1.0);
  float faced = clamp(0.5 + inside * uScale.x, 0.0, 1.0);
  float open = (1.0 - faced) * (1.0 - 0.42 * clamp(0.5 + (inside + 0.08) * uScale.x, 0.0, 1.0));

  gl_FragColor = vec4(ground * open + face.rgb * (wall * faced) + DUSK * (1.0 - kept), 1.0 - kept * (1.0 - trail) * open);
}
