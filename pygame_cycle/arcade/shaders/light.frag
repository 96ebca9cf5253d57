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

// Whether the screen could be the art under a shape of this alpha. `gap` is how much shows through the art.
bool could_be(vec3 on_screen, vec3 art, float gap, float alpha, float slack) {
    vec3 rest = on_screen - (1.0 - alpha) * art;
    return all(greaterThan(rest, vec3(-slack))) && all(lessThan(rest, vec3(mix(gap, 1.0, alpha) + slack)));
}

// Returns the alpha of the shape or the text that has been drawn over the art, or 0.
float covered(vec4 on_screen, vec4 art, float gap) {
    bool has_its_alpha = !screen_has_alpha || on_screen.a < art.a + ROUNDING;
    if (has_its_alpha && could_be(on_screen.rgb, art.rgb, gap, 0.0, ROUNDING)) return 0.0;
    // Arcade blends alpha as it does colour, so a shape of alpha a leaves a * a + (1 - a) * art.a on the screen.
    float square = art.a * art.a - 4.0 * (art.a - on_screen.a);
    if (!screen_has_alpha || square < -4.0 * ROUNDING || on_screen.a == 1.0) return 1.0;
    float root = sqrt(max(square, 0.0));
    float fainter = (art.a - root) / 2.0;
    bool is_fainter = fainter > 0.0 && could_be(on_screen.rgb, art.rgb, gap, fainter, 2.0 * ROUNDING);
    return is_fainter ? fainter : min((art.a + root) / 2.0, 1.0);
}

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

    if (!differs) return;
    float in_sight = 1.0 - covered(on_screen, as_drawn, 1.0 - needs_light.a);
    if (in_sight > 0.0) {
        vec3 lit = on_screen.rgb * light + in_sight * (shining + (needs_light.rgb - as_drawn.rgb) * light);
        added.rgb += max(lit, 0.0) * cover.a;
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
