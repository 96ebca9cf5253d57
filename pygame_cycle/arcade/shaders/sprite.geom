#version 330

#include :system:shaders/lib/sprite.glsl

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform WindowBlock {
    mat4 projection;
    mat4 view;
} window;
uniform sampler2D sprite_texture;
uniform sampler2D uv_texture;
uniform float smoothing;  // 1 or 0

in vec2 v_size[];
in vec4 v_color[];
flat in ivec2 v_source[];

out vec2 uv;
flat out vec4 color;
flat out int palette;

void main() {
    mat4 camera = window.projection * window.view;
    vec4 place = gl_in[0].gl_Position;
    vec4 center = camera * vec4(place.xyz, 1.0);
    vec4 reach = (abs(camera[0]) + abs(camera[1])) * length(v_size[0]) * 0.5;
    if (any(greaterThan(abs(center.xy) - reach.xy, vec2(center.w + reach.w)))) return;

    vec2 uvs[4];
    getSpriteUVs(uv_texture, v_source[0].x, uvs[0], uvs[2], uvs[1], uvs[3]);
    vec2 middle = (uvs[0] + uvs[3]) * 0.5;
    vec2 inset = 0.5 * smoothing / vec2(textureSize(sprite_texture, 0));
    float angle = radians(place.w);
    mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
    for (int corner = 0; corner < 4; corner++) {
        vec2 side = vec2(float(corner >> 1) - 0.5, 0.5 - float(corner & 1));
        gl_Position = camera * vec4(turn * (side * v_size[0]) + place.xy, place.z, 1.0);
        uv = uvs[corner] + sign(middle - uvs[corner]) * inset;
        color = v_color[0];
        palette = v_source[0].y;
        EmitVertex();
    }
}
