#version 330

in float in_depth;

void main() {
    gl_Position = vec4(0.0, 0.0, in_depth, 1.0);
}
