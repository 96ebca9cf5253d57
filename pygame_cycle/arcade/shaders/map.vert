#version 330

in ivec4 in_box;  // left, top, right and bottom, in map pixels
in ivec3 in_source;  // its first word in the heap, words a line, and opacity

flat out ivec4 v_box;
flat out ivec3 v_source;

void main() {
    v_box = in_box;
    v_source = in_source;
}
