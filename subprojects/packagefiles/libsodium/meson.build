# Galloper's build of libsodium: ChaCha20, BLAKE2b, and what sodium_init() cannot link without.
project('libsodium', 'c', version: '1.0.18', license: 'ISC')

cc = meson.get_compiler('c')

names = [
  'crypto_core/ed25519/ref10/ed25519_ref10',
  'crypto_core/salsa/ref/core_salsa_ref',
  'crypto_generichash/blake2b/ref/blake2b-compress-ref',
  'crypto_generichash/blake2b/ref/blake2b-ref',
  'crypto_generichash/blake2b/ref/generichash_blake2b',
  'crypto_generichash/crypto_generichash',
  'crypto_onetimeauth/poly1305/donna/poly1305_donna',
  'crypto_onetimeauth/poly1305/onetimeauth_poly1305',
  'crypto_pwhash/argon2/argon2-core',
  'crypto_pwhash/argon2/argon2-fill-block-ref',
  'crypto_pwhash/argon2/blake2b-long',
  'crypto_scalarmult/curve25519/ref10/x25519_ref10',
  'crypto_scalarmult/curve25519/scalarmult_curve25519',
  'crypto_stream/chacha20/ref/chacha20_ref',
  'crypto_stream/chacha20/stream_chacha20',
  'crypto_stream/salsa20/ref/salsa20_ref',
  'crypto_stream/salsa20/stream_salsa20',
  'crypto_verify/sodium/verify',
  'randombytes/randombytes',
  'randombytes/sysrandom/randombytes_sysrandom',
  'sodium/codecs',
  'sodium/core',
  'sodium/runtime',
  'sodium/utils',
]
arguments = ['-w', '-DCONFIGURED=1', '-DNATIVE_@0@_ENDIAN'.format(host_machine.endian().to_upper())]
needs = []

if host_machine.system() == 'wasi'
  arguments += '-D_WASI_EMULATED_SIGNAL'
elif host_machine.system() != 'windows'
  arguments += ['-D_GNU_SOURCE', '-DHAVE_PTHREAD']
  needs += dependency('threads')
endif

# These choose their instructions with pragmas that only GCC knows, and are picked at run time.
if host_machine.cpu_family() == 'x86_64' and cc.get_id() == 'gcc'
  arguments += ['-DHAVE_CPUID', '-DHAVE_EMMINTRIN_H', '-DHAVE_TMMINTRIN_H']
  names += [
    'crypto_generichash/blake2b/ref/blake2b-compress-ssse3',
    'crypto_pwhash/argon2/argon2-fill-block-ssse3',
    'crypto_stream/chacha20/dolbeau/chacha20_dolbeau-ssse3',
    'crypto_stream/salsa20/xmm6int/salsa20_xmm6int-sse2',
  ]
endif

sources = []
foreach name : names
  sources += 'src/libsodium' / name + '.c'
endforeach

# The archive has version.h ready made only among its Visual Studio files.
subdir('src/libsodium/include/sodium')
include = include_directories('src/libsodium/include', 'src/libsodium/include/sodium', is_system: true)

library = static_library(
  'sodium',
  sources,
  c_args: arguments + '-DSODIUM_STATIC',
  include_directories: include,
  dependencies: needs,
  gnu_symbol_visibility: 'hidden',
  override_options: ['c_std=gnu11', 'warning_level=0', 'werror=false'],
)

sodium_dep = declare_dependency(
  link_with: library,
  compile_args: '-DSODIUM_STATIC',
  include_directories: include,
  dependencies: needs,
)

licence = files('LICENSE')
