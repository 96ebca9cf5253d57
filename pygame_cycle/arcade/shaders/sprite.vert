#version 330

in vec4 in_pos;  // x, y, depth and degrees clockwise
in vec2 in_size;
in float in_texture;
in vec4 in_color;
in int in_palette;  // where it starts in the heap, or -1 for a plain sprite

out vec2 v_size;
out vec4 v_color;
flat out ivec2 v_source;

void main() {
    gl_Position = in_pos;
    v_size = in_size;
    v_color = in_color;
    v_source = ivec2(in_texture, in_palette);
}
