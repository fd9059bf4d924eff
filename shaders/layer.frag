#version 330 core
// A pixel's centre is the corner between four of the layer's samples, so one filtered look-up gives
// their mean. Alpha is premultiplied.

out vec4 color;

uniform sampler2D layer;
uniform vec2 room_px;

void main() { color = texture(layer, gl_FragCoord.xy / room_px); }
