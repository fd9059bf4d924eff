#version 330 core
// A loaded model, lit from whichever side it is seen. Vectors are in view space.

in vec3 place;
in vec3 normal;
in vec4 tint;
in vec2 uv;
out vec4 color;

uniform vec3 world_up;

const vec3 key_direction = vec3(-0.48, 0.56, 0.675);
const vec3 fill_direction = vec3(0.86, -0.1, 0.5);
const vec3 key_light = vec3(0.80, 0.72, 0.60);
const vec3 fill_light = vec3(0.10, 0.13, 0.18);
const vec3 sky_light = vec3(0.27, 0.31, 0.39);
const vec3 ground_light = vec3(0.10, 0.11, 0.14);

vec3 unit_or_zero(vec3 v) {
  v /= max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-30));
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

#ifdef FINISHED
uniform sampler2D picture;
uniform float texture_share;  // 1, or 0 if there is none.
uniform float least_alpha;

vec3 linear_of(vec3 srgb) {
  return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 srgb_of(vec3 linear) {
  return mix(12.92 * linear, 1.055 * pow(max(linear, 1e-9), vec3(1.0 / 2.4)) - 0.055,
             step(0.0031308, linear));
}

vec3 surface_color() {
  vec4 texel = mix(vec4(1.0), texture(picture, uv), texture_share);
  // The slack is for rounding, where an alpha is exactly the least.
  if (tint.a * texel.a < least_alpha - 1e-4) discard;
  return srgb_of(linear_of(tint.rgb) * texel.rgb);
}
#else
vec3 surface_color() { return tint.rgb; }
#endif

void main() {
  // This normal faces the viewer whatever the winding, which makes every surface two-sided.
  vec3 face = unit_or_zero(cross(unit_or_zero(dFdx(place)), unit_or_zero(dFdy(place))));
  vec3 given = dot(normal, face) < 0.0 ? -normal : normal;
  // Toward a vertex with no normal, the face's own takes over.
  vec3 n = unit_or_zero(given + face * max(1.0 - length(given), 0.0));

  float key = max(dot(n, key_direction), 0.0);
  vec3 light = mix(ground_light, sky_light, 0.5 + 0.5 * dot(n, world_up)) + key_light * key +
               fill_light * max(dot(n, fill_direction), 0.0);
  // Squaring stands in for sRGB's curve. The sheen keeps the shape of a black model visible.
  float sheen = 0.004 + 0.025 * key * key * key * key;
  vec3 base = surface_color();
  color = vec4(sqrt(base * base * light + sheen), 1.0);
}
