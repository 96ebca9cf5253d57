#version 330

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform WindowBlock {
    mat4 projection;
    mat4 view;
} window;
uniform vec2 origin;  // where map pixel (0, 0) is in the world
uniform float scaling;
uniform vec2 viewport;

flat in ivec4 v_box[];
flat in ivec3 v_source[];

out vec2 within;
flat out ivec4 box;
flat out ivec3 source;

void main() {
    mat4 camera = window.projection * window.view;
    for (int corner = 0; corner < 4; corner++) {
        ivec2 step = (v_box[0].zw - v_box[0].xy) * ivec2(corner >> 1, corner & 1);
        gl_Position = camera * vec4(origin + vec2(v_box[0].xy + step) * vec2(scaling, -scaling), 0.0, 1.0);
        // A 64th of a pixel up and left, so that a camera on a half pixel rounds one way everywhere.
        gl_Position.xy += vec2(-1.0, 1.0) * gl_Position.w / (32.0 * viewport);
        within = vec2(step);
        box = v_box[0];
        source = v_source[0];
        EmitVertex();
    }
}
