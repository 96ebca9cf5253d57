// Flat memory, 4096 words to a row: a word is a colour, or a number in its low 24 bits.
uniform sampler2D heap;

vec4 word(int address) {
    return texelFetch(heap, ivec2(address & 4095, address >> 12), 0);
}

int number(vec4 texel) {
    ivec3 bytes = ivec3(texel.rgb * 255.0 + 0.5);
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}
