#version 330

uniform vec3 night;
uniform vec4 cover;  // what a fade adds, and what it lets through
uniform sampler2D pools;  // the night with the lamps in it
uniform vec2 pools_size;

in vec3 in_pools;

// What has been drawn is multiplied by the second, and then the first is added.
layout (location = 0, index = 0) out vec4 added;
layout (location = 0, index = 1) out vec4 multiplier;

#ifdef GLOWS
uniform sampler2D drawn;  // the art as it was drawn, on opaque black
uniform sampler2D reflected;  // the part of it that needs light, and how much of the pixel it covers
uniform sampler2D whole;  // all of it, with its glows switched for this light
uniform sampler2D in_the_dark;  // only if it has blends: what shows with no light at all
uniform sampler2D screen;
uniform bool has_blends;
uniform bool screen_has_alpha;

const float ROUNDING = 2.5 / 255.0;

void let_glow_through(vec3 light) {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 on_screen = texelFetch(screen, at, 0);
    vec4 as_drawn = texelFetch(drawn, at, 0);
    vec4 needs_light = texelFetch(reflected, at, 0);
    vec3 all_of_it = texelFetch(whole, at, 0).rgb;
    vec3 shining = max(all_of_it - needs_light.rgb, 0.0);
    bool differs = all_of_it != needs_light.rgb;
    if (has_blends) {
        // A blend is no plain sum, so some of the glow is lost in that difference.
        shining = max(shining, texelFetch(in_the_dark, at, 0).rgb);
        differs = differs || shining != vec3(0.0);
        needs_light.rgb = mix(all_of_it - shining, needs_light.rgb, equal(all_of_it, vec3(1.0)));
    }

    // A glow is in sight if the screen has the art's colour, plus no more than could show through the art.
    vec3 through = on_screen.rgb - as_drawn.rgb;
    vec3 behind = clamp(through, 0.0, 1.0 - needs_light.a);
    bool has_its_color = all(lessThan(abs(through - behind), vec3(ROUNDING)));
    // Arcade's blending leaves the screen's alpha below 1 under see-through art. What covers the art raises it again.
    bool has_its_alpha = !screen_has_alpha || on_screen.a < as_drawn.a + ROUNDING;

    if (differs && has_its_color && has_its_alpha) {
        added.rgb += max((needs_light.rgb + behind) * light + shining, 0.0) * cover.a;
        multiplier.rgb = vec3(0.0);
    }
}
#endif

void main() {
    // A little down and right, so that a camera on a half pixel rounds as it does for a map.
    vec2 at = in_pools.xy / in_pools.z + 1.0 / 128.0;
    bool inside = in_pools.z > 0.0 && all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, pools_size));
    vec3 light = inside ? texelFetch(pools, ivec2(at), 0).rgb : night;
    added = vec4(cover.rgb, 0.0);
    multiplier = vec4(light * cover.a, 1.0);
#ifdef GLOWS
    let_glow_through(light);
#endif
}
