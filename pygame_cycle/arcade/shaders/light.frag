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
// The art as it was drawn, the part of it that needs light, and all of it, each times its alpha. Then the screen.
uniform sampler2D drawn;
uniform sampler2D reflected;
uniform sampler2D whole;
uniform sampler2D screen;
uniform float least_alpha;

// A glow is in sight if the screen has the art's colour, plus no more than could show through the art.
void let_glow_through(vec3 light) {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 as_drawn = texelFetch(drawn, at, 0);
    vec3 needs_light = texelFetch(reflected, at, 0).rgb;
    vec3 all_of_it = texelFetch(whole, at, 0).rgb;
    vec3 through = texelFetch(screen, at, 0).rgb - as_drawn.rgb;
    vec3 behind = clamp(through, 0.0, 1.0 - as_drawn.a);
    vec3 gap = abs(through - behind);
    if (all_of_it != needs_light && as_drawn.a > least_alpha && all(lessThan(gap, vec3(2.5 / 255.0)))) {
        added.rgb += ((needs_light + behind) * light + max(all_of_it - needs_light, 0.0)) * cover.a;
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
