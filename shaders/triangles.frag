#version 300 es
precision highp float;

uniform sampler2D picture;
// The font atlas has only an alpha channel.
uniform float isImage;

in vec2 texel;
in vec4 tint;

out vec4 pixel;

void main() {
  vec4 sampled = texture(picture, texel);
  pixel = tint * vec4(mix(vec3(1.0), sampled.rgb, isImage), sampled.a);
}
