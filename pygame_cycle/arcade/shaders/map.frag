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
uniform int mode;
uniform int daylight;  // where the palette of colours with no light starts
uniform vec3 black;
uniform vec3 glow_white;
uniform vec2 shining;
uniform float gives_light_above;
uniform sampler2D backdrop;  // a copy of the screen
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
    vec3 below = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 low = min(below, black);
    vec3 white = result.rgb;
    vec3 span = max(below, white) - low;
    result = word(daylight + entry) * vec4(color.rgb, 1.0);
    // To add, Qt takes a soft pixel's share before it clips, but applies the opacity after.
    if (mode == 1) result = vec4(result.rgb * result.a, ceil(result.a));
    vec3 lit = clamp((white - black) / max(glow_white - black, 1e-6), 0.0, 1.0);
    vec3 dimmed = result.rgb - max(result.rgb - gives_light_above, 0.0) * (1.0 - lit);
    vec3 glow_span = max(below, glow_white) - low;
    vec3 excess = below - white;
    float shines = (max(excess.r, max(excess.g, excess.b)) - shining.x) / (shining.y - shining.x);
    result.rgb = low + mix(
        span * blended(mode, (below - low) / max(span, 1e-6), result.rgb),
        glow_span * blended(mode, (below - low) / max(glow_span, 1e-6), dimmed),
        clamp(shines, 0.0, 1.0)
    );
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
