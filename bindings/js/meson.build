# The WebAssembly module. Meson 1.0 gives wasm-ld flags that it refuses, so Clang links it here.
sodium_library = subproject('libsodium').get_variable('library')

custom_target(
  output: 'galloper.wasm',
  input: [libgalloper, sodium_library, 'heap.c'],
  command: [
    cc.cmd_array(),
    '-O3',
    '-flto',
    '-mexec-model=reactor',
    '-Wl,--export-dynamic,--export=calloc,--export=free,--strip-all',
    # A stack that comes first traps when it overflows, and below 2 GiB no pointer is negative.
    '-Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648',
    '-Wl,--whole-archive',
    '@INPUT0@',
    '-Wl,--no-whole-archive',
    '@INPUT1@',
    '@INPUT2@',
    '-o',
    '@OUTPUT@',
  ],
  build_by_default: true,
)
