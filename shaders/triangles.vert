#version 300 es

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texturePosition;
layout(location = 2) in vec4 color;

uniform vec2 screen;

out vec2 texel;
out vec4 tint;

void main() {
  texel = texturePosition;
  tint = color;
  gl_Position = vec4((position / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
