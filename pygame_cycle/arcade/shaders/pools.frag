#version 330

// It gives the levels of `PoolShape.levels`. It rounds as pygame's blits do, or the two engines would drift
// apart wherever several pools overlap.

#include heap.glsl

uniform float rim;

flat in vec3 circle;
flat in vec3 gain;
flat in vec4 picture;
flat in int start;

out vec4 result;

float picture_pixel(ivec2 at) {
    ivec2 size = ivec2(picture.xy);
    at = clamp(at, ivec2(0), size - 1);
    return word(start + at.y * size.x + at.x).r;
}

float sampled(vec2 away) {
    vec2 at = picture.xy / 2.0 + mat2(picture.z, picture.w, -picture.w, picture.z) * (away + 0.5);
    if (any(lessThan(at, vec2(0.0))) || any(greaterThanEqual(at, picture.xy))) return 0.0;
    ivec2 first = ivec2(floor(at - 0.5));
    vec2 part = fract(at - 0.5);
    return mix(
        mix(picture_pixel(first), picture_pixel(first + ivec2(1, 0)), part.x),
        mix(picture_pixel(first + ivec2(0, 1)), picture_pixel(first + ivec2(1, 1)), part.x),
        part.y
    );
}

void main() {
    vec2 away = gl_FragCoord.xy - circle.xy;
#ifdef SHAPED
    float level = floor(255.0 * sampled(away) + 0.001);
#else
    float level = round(255.0 * smoothstep(0.0, 1.0, (circle.z - length(away)) / (circle.z * rim)));
#endif
    result = vec4(floor((level * gain + 255.0) / 256.0) / 255.0, 0.0);
}
