#version 330 core
// Sky, sea and ground grid, found by following each pixel's ray. Vectors are in the frame of the
// front view, so y is the world's up. Lengths are in grid cells, and colours are sRGB.

in vec2 across;
out vec4 color;

// Each takes (across, 1) to a vector.
uniform mat3 sky_direction;
uniform mat3 ray_direction;
uniform mat3 ray_origin;  // From the ground under the middle of the model.

uniform float horizon_per_px;  // How much the sky direction's y changes over one pixel.
uniform float model_radius;
uniform vec2 grid_phase;  // Puts the lines on round world coordinates.
uniform float grid_opacity;
uniform float plain_share;  // 1 for one colour in place of the sky and the sea, or else 0.

uniform vec3 ghost_horizon;  // Takes (across, 1) to pixels above the ghost's horizon.
uniform vec3 ghost_color;
uniform float ghost_opacity;

const vec3 zenith = vec3(0.16, 0.27, 0.50);
const vec3 high_sky = vec3(0.36, 0.53, 0.74);
const vec3 warm_haze = vec3(0.98, 0.78, 0.62);
const vec3 cool_haze = vec3(0.84, 0.72, 0.74);
const vec3 far_sea = vec3(0.27, 0.44, 0.57);
const vec3 near_sea = vec3(0.085, 0.165, 0.255);
const vec3 plain = vec3(0.20, 0.22, 0.25);
const vec3 grid_line = vec3(0.56, 0.76, 0.88);

// From 1 at x = 0 toward 0, with the half-way point at x = half_way.
float falloff(float x, float half_way) { return half_way / (half_way + x); }

// How much of a pixel the lines at whole numbers cover. They fade before they crowd into moire.
float lines(vec2 place, vec2 per_px) {
  vec2 gap_px = abs(fract(place + 0.5) - 0.5) / per_px;
  vec2 cover = clamp(1.0 - gap_px, 0.0, 1.0) * clamp(1.15 - 4.0 * per_px, 0.0, 1.0);
  return max(cover.x, cover.y);
}

void main() {
  vec3 pixel = vec3(across, 1.0);
  vec3 toward = sky_direction * pixel;
  vec3 unit_toward = normalize(toward);
  float height = abs(unit_toward.y);

  vec3 haze = mix(cool_haze, warm_haze, 0.6 - 0.4 * unit_toward.x);
  float clear = falloff(height, 0.2);
  vec3 sky = mix(mix(high_sky, zenith, min(1.25 * height, 1.0)), haze, clear * clear);
  vec3 sea = mix(near_sea, far_sea, falloff(height, 0.11)) + 0.1 * haze * falloff(height, 0.012);
  vec3 rgb = mix(sea, sky, clamp(0.5 + toward.y / horizon_per_px, 0.0, 1.0));
  rgb = mix(rgb, plain, plain_share);

  vec3 origin = ray_origin * pixel;
  vec3 direction = ray_direction * pixel;
  float reach = -origin.y / (abs(direction.y) < 1e-6 ? 1e-6 : direction.y);
  vec2 ground = clamp(origin.xz + reach * direction.xz, -1e5, 1e5);
  vec2 per_px = max(fwidth(ground), 1e-6);
  float radii_squared = dot(ground, ground) / (model_radius * model_radius);
  float fade = falloff(radii_squared, 9.0);
  // An orthographic ray comes from far behind the eye, so it meets the ground either way.
  bool is_orthographic = ray_direction[0] == vec3(0.0);
  float shown = reach > 0.0 || is_orthographic ? grid_opacity : 0.0;
  float shadow = max(1.0 - 1.8 * radii_squared, 0.0);
  rgb *= 1.0 - 0.3 * shown * shadow * shadow * step(direction.y, 0.0);
  rgb = mix(rgb, grid_line, 0.3 * shown * fade * fade * lines(ground + grid_phase, per_px));

  float ghost_line = clamp(1.25 - abs(dot(ghost_horizon, pixel)), 0.0, 1.0);
  rgb = mix(rgb, ghost_color, ghost_opacity * ghost_line);

  // An ordered dither hides the bands that 8 bits leave in slow gradients.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.5, 0.25))) - 0.5;
  color = vec4(rgb + dither / 255.0, 1.0);
}
