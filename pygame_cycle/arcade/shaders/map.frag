#version 330

#include heap.glsl

// Where palettes start in the heap: the present colours, those of daytime, and the part of those that a
// lamp's colour acts on. The last two are -1 unless lamps shine.
uniform ivec3 palettes;
uniform float night_luma;
uniform vec4 color;
uniform sampler2D light;
uniform ivec2 light_origin;

#ifdef BLENDS
// `palettes` then hold each entry's white, as maps/blending.py explains.
#include blend.glsl
uniform int daylight;  // where the palette of colours with no light starts
#endif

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
        vec4 lamp = texelFetch(light, (box.xy + at - light_origin) % textureSize(light, 0), 0);
        vec3 lacking = word(palettes.z + entry).rgb * (1.0 - lamp.rgb) * (1.0 - night_luma);
        result.rgb = mix(result.rgb, word(palettes.y + entry).rgb - lacking, lamp.a);
    }
#ifdef BLENDS
    result = blended_in_light(word(daylight + entry) * vec4(color.rgb, 1.0), result.rgb);
    result.a *= color.a;
#else
    result *= color;
#endif
    result.a *= float(source.z) / 255.0;
    if (result.a == 0.0) discard;
#ifdef MULTIPLIES
    result.rgb *= result.a;
#endif
}
