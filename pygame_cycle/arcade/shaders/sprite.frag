#version 330

#include heap.glsl

uniform sampler2D sprite_texture;
uniform vec4 list_color;

in vec2 uv;
flat in vec4 color;
flat in int palette;

out vec4 result;

// A texel holds its entry plus one, so that the atlas's empty space is clear.
vec4 looked_up(vec4 texel) {
    int entry = number(texel);
    return entry == 0 ? vec4(0.0) : word(palette + entry - 1);
}

vec4 premultiplied(ivec2 at) {
    vec4 shown = looked_up(texelFetch(sprite_texture, at, 0));
    return vec4(shown.rgb * shown.a, shown.a);
}

// Colours are mixed, never entries, and by their alpha, so that a colour key leaves no fringe.
vec4 smoothed() {
    vec2 at = uv * vec2(textureSize(sprite_texture, 0)) - 0.5;
    ivec2 first = ivec2(floor(at));
    vec2 part = fract(at);
    vec4 mixed = mix(
        mix(premultiplied(first), premultiplied(first + ivec2(1, 0)), part.x),
        mix(premultiplied(first + ivec2(0, 1)), premultiplied(first + ivec2(1, 1)), part.x),
        part.y
    );
    return vec4(mixed.rgb / max(mixed.a, 1e-6), mixed.a);
}

void main() {
    result = texture(sprite_texture, uv);
#ifdef SMOOTH
    if (palette >= 0) result = smoothed();
#else
    if (palette >= 0) result = looked_up(result);
#endif
    result *= color * list_color;
    if (result.a == 0.0) discard;
}
