#version 300 es
precision highp float;

const float turn = 6.2831853;

flat in vec4 tint;
flat in vec3 outline;
flat in vec2 slice;
flat in vec3 sizes;

out vec4 pixel;

void main() {
  vec2 offset = (gl_PointCoord - 0.5) * sizes.x;
  float fromMiddle = length(offset);
  // Clockwise from the top, in turns.
  float angle = fromMiddle > 0.0 ? fract(atan(offset.x, -offset.y) / turn) : 0.0;

  float inside = sizes.y - fromMiddle;
  if (outline.x > 0.0) {
    float side = turn / outline.x;
    float fromNormal = (fract((angle - outline.y) * outline.x) - 0.5) * side;
    inside = sizes.y * cos(side / 2.0) - fromMiddle * cos(fromNormal);
  }
  if (sizes.z > 0.0) inside = min(inside, sizes.z - inside);

  bool inSlice = angle >= slice.x && angle <= slice.y;
  pixel = vec4(tint.rgb, inSlice ? tint.a * clamp(inside + 0.5, 0.0, 1.0) : 0.0);
}
