// Tiled's blend modes, numbered as in LAYER_MODES. Levels run from 0 to 1.

uniform int mode;
uniform vec3 black;  // as the light shows it
uniform vec3 glow_white;
uniform vec2 shining;
uniform float gives_light_above;
uniform sampler2D backdrop;  // a copy of the screen

const int ADD = 1, MULTIPLY = 2, SCREEN = 3;

vec3 hard_light(vec3 below, vec3 top) {
    return mix(2.0 * below * top, 1.0 - 2.0 * (1.0 - below) * (1.0 - top), step(0.5, top));
}

vec3 soft_light(vec3 below, vec3 top) {
    vec3 brightest = mix(((16.0 * below - 12.0) * below + 4.0) * below, sqrt(below), step(0.25, below));
    return below + (2.0 * top - 1.0) * mix(below * (1.0 - below), brightest - below, step(0.5, top));
}

vec3 dodge(vec3 below, vec3 top) {
    // Rounding may leave a trace of a level that is really 0, and white would make that white.
    return min(below * step(0.001, below) / max(1.0 - top, 1e-6), 1.0);
}

vec3 blended(vec3 below, vec3 top) {
    switch (mode) {
        case ADD: return min(below + top, 1.0);
        case MULTIPLY: return below * top;
        case SCREEN: return below + top - below * top;
        case 4: return hard_light(top, below);
        case 5: return min(below, top);
        case 6: return max(below, top);
        case 7: return dodge(below, top);
        case 8: return 1.0 - dodge(1.0 - below, 1.0 - top);
        case 9: return hard_light(below, top);
        case 10: return soft_light(below, top);
        case 11: return abs(below - top);
        case 12: return below + top - 2.0 * below * top;
        default: return top;
    }
}

vec3 on_screen() {
    return texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb;
}

// Blends a daylight colour with the screen, which is lit already. maps/blending.py explains it.
vec4 blended_in_light(vec4 top, vec3 white) {
    vec3 below = on_screen();
    vec3 low = min(below, black);
    vec3 span = max(below, white) - low;
    // To add, Qt takes a soft pixel's share before it clips, but applies the opacity after.
    if (mode == ADD) top = vec4(top.rgb * top.a, ceil(top.a));
    vec3 lit = clamp((white - black) / max(glow_white - black, 1e-6), 0.0, 1.0);
    vec3 dimmed = top.rgb - max(top.rgb - gives_light_above, 0.0) * (1.0 - lit);
    vec3 glow_span = max(below, glow_white) - low;
    vec3 excess = below - white;
    float shines = (max(excess.r, max(excess.g, excess.b)) - shining.x) / (shining.y - shining.x);
    vec3 mixed = mix(
        span * blended((below - low) / max(span, 1e-6), top.rgb),
        glow_span * blended((below - low) / max(glow_span, 1e-6), dimmed),
        clamp(shines, 0.0, 1.0)
    );
    return vec4(low + mixed, top.a);
}
