#version 330

#include heap.glsl

uniform ivec2 palettes;  // where the colours start in the heap, and those that lamps show, or -1
uniform vec4 color;
uniform sampler2D light;
uniform ivec2 light_origin;

in vec2 within;
flat in ivec4 box;
flat in ivec3 source;

out vec4 result;

void main() {
    // Antialiasing may ask about a point just outside the box.
    ivec2 at = clamp(ivec2(within), ivec2(0), box.zw - box.xy - 1);
    int entry = number(word(source.x + at.y * source.y + at.x));
    result = word(palettes.x + entry);
    if (palettes.y >= 0) {
        float daylight = texelFetch(light, (box.xy + at - light_origin) % textureSize(light, 0), 0).r;
        result.rgb = mix(result.rgb, word(palettes.y + entry).rgb, daylight);
    }
    result *= color;
    result.a *= float(source.z) / 255.0;
    if (result.a == 0.0) discard;
}
