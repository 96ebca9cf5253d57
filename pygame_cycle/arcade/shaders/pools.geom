#version 330

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform vec2 area_size;
uniform vec4 night;  // its levels from 0 to 255, and its luma

in vec4 v_pool[];
in vec4 v_light[];
in vec3 v_picture[];
flat in int v_start[];

flat out vec3 circle;  // the middle of the lamp's pixel, and the radius
flat out vec3 gain;
flat out vec4 picture;  // width, height, and a step across the map as a step in the picture
flat out int start;

void main() {
    vec3 middle = mix(v_light[0].rgb, vec3(1.0), night.a);  // as `lamp_color`
    vec3 gains = max(roundEven((255.0 * middle - night.rgb) * v_light[0].a), 0.0);
    if (gains == vec3(0.0)) return;
    float side = 2.0 * v_pool[0].z + 1.0;
    float angle = radians(v_picture[0].z);
    float step = max(v_picture[0].x, v_picture[0].y) / (2.0 * v_pool[0].w);
    for (int corner = 0; corner < 4; corner++) {
        vec2 at = v_pool[0].xy + side * vec2(corner >> 1, corner & 1);
        gl_Position = vec4(clamp(at / area_size, 0.0, 1.0) * 2.0 - 1.0, 0.0, 1.0);
        circle = vec3(v_pool[0].xy + side / 2.0, v_pool[0].w);
        gain = gains;
        picture = vec4(v_picture[0].xy, step * cos(angle), step * sin(angle));
        start = v_start[0];
        EmitVertex();
    }
}
