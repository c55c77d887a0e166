about: A build through CMake or Ninja.
kind: build
called: [cmake --build, ninja]
code: cmake
style: whole
prints_like: gcc
filters:
  target: {as: choices, options: [-t|--target NAMES...]}
options:
  valued: [-j|--parallel, --config, --preset]
  folder: [-C]
  quiet: true
samples:
  - command: cmake --build build
    output: '[100%] Built target shop'
    expect: {errors: 0}
