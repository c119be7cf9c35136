#version 300 es

layout(location = 0) in vec2 position;
// A MarkStyle is a colour, then shape, ring, and the two ends of its slice.
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 detail;
layout(location = 3) in vec4 earlierColor;
layout(location = 4) in vec4 earlierDetail;

uniform vec2 screen;
// The offset, then the scale.
uniform vec3 placement;
uniform float radius;
uniform float fade;
uniform float opacity;
// Above zero in the pass that draws the rings.
uniform float ringWidth;
uniform vec3 outlines[7];

flat out vec4 tint;
flat out vec3 outline;
flat out vec2 slice;
// The sprite's width, the mark's reach, and the ring's width.
flat out vec3 sizes;

void main() {
  bool isRing = ringWidth > 0.0;
  outline = outlines[isRing ? 0 : int(fade < 0.5 ? earlierDetail.x : detail.x)];
  slice = isRing ? vec2(0.0, 1.0) : mix(earlierDetail.zw, detail.zw, fade) / 255.0;
  tint = isRing ? vec4(0.1, 0.13, 0.19, 1.0) : mix(earlierColor, color, fade);
  tint.a *= opacity;

  float reach = isRing ? radius * 1.5 + ringWidth * 2.5 : radius * outline.z;
  gl_PointSize = 2.0 * reach + 1.0;
  sizes = vec3(gl_PointSize, reach, ringWidth);

  bool hidden = isRing ? detail.y == 0.0 : slice.x == slice.y;
  vec2 onScreen = placement.xy + position * placement.z;
  vec2 clip = (onScreen / screen * 2.0 - 1.0) * vec2(1.0, -1.0);
  gl_Position = vec4(hidden ? vec2(9.0) : clip, 0.0, 1.0);
}
