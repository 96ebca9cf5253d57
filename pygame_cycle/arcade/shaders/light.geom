#version 330

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform WindowBlock {
    mat4 projection;
    mat4 view;
} window;
uniform vec4 to_pools;  // what a point of the world is multiplied by, and what is then added

out vec3 in_pools;  // x and y are still to be divided by z

void main() {
    mat4 camera = window.projection * window.view;
    mat3 to_world = inverse(mat3(camera[0].xyw, camera[1].xyw, camera[3].xyw));
    for (int corner = 0; corner < 4; corner++) {
        vec2 at = vec2(corner >> 1, corner & 1) * 2.0 - 1.0;
        vec3 world = to_world * vec3(at, 1.0);
        gl_Position = vec4(at, gl_in[0].gl_Position.z, 1.0);
        in_pools = vec3(world.xy * to_pools.xy + to_pools.zw * world.z, world.z);
        EmitVertex();
    }
}
