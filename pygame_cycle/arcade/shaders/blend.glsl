// Tiled's blend modes, numbered as in LAYER_MODES. Levels run from 0 to 1.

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

vec3 blended(int mode, vec3 below, vec3 top) {
    switch (mode) {
        case 1: return min(below + top, 1.0);
        case 2: return below * top;
        case 3: return below + top - below * top;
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
