#version 330

in vec2 in_corner;  // its box's left and top
in vec2 in_size;  // its reach and its radius
in vec4 in_light;  // its colour from 0 to 255, and its strength
in vec3 in_picture;  // width, height and degrees; all 0 for a round pool
in vec2 in_start;  // where the picture starts in the heap: the high and the low 16 bits

out vec4 v_pool;
out vec4 v_light;
out vec3 v_picture;
flat out int v_start;

void main() {
    v_pool = vec4(in_corner, in_size);
    v_light = vec4(in_light.rgb / 255.0, in_light.a);
    v_picture = in_picture;
    v_start = int(in_start.x) << 16 | int(in_start.y);
}
