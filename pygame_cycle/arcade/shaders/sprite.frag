#version 330

#include heap.glsl

uniform sampler2D sprite_texture;
uniform vec4 list_color;

in vec2 uv;
flat in vec4 color;
flat in int palette;

#ifdef BLENDS
#include blend.glsl
uniform sampler2D daylight_texture;
uniform vec3 plain_white;  // white under the light, for what does not glow

// The screen is multiplied by the second, and then the first is added.
layout (location = 0, index = 0) out vec4 result;
layout (location = 0, index = 1) out vec4 kept;

// Sprites of one list that overlap all see the same copy of the screen. So as much of the blend as can be
// is left to OpenGL, which sees what the sprite before has made.
void blend_with_screen(vec4 lit, vec4 tint) {
    vec4 top = palette >= 0 ? lit : texture(daylight_texture, uv);
    bool glows = distance(lit.rgb, mix(black, plain_white, top.rgb)) > 3.0 / 255.0;
    top.rgb *= tint.rgb;
    vec4 made = blended_in_light(top, glows ? glow_white : plain_white);
    float share = made.a * tint.a;
    vec3 left = mode == ADD ? vec3(1.0) : mode == MULTIPLY ? top.rgb : mode == SCREEN ? 1.0 - top.rgb : vec3(0.0);
    kept = vec4(mix(vec3(1.0), left, share), 1.0);
    result = vec4(share * (made.rgb - on_screen() * left), share);
}
#else
out vec4 result;
#endif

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
#ifdef BLENDS
    blend_with_screen(result, color * list_color);
#else
    result *= color * list_color;
#endif
    if (result.a == 0.0) discard;
}
