#version 330 core
// Copies the anti-aliased model, whose alpha is premultiplied, pixel for pixel.

out vec4 color;

uniform sampler2D layer;

void main() { color = texelFetch(layer, ivec2(gl_FragCoord.xy), 0); }
