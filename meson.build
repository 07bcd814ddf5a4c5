project(
  'galloper',
  'c',
  version: '1.2.0',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=c11',
    'buildtype=release',
    'warning_level=3',
    'default_library=both',
  ],
)

cc = meson.get_compiler('c')

# Names the file in lib/platform, and in tools/platform, that has what differs by operating system.
platform_kind = {'windows': 'windows', 'wasi': 'none'}.get(host_machine.system(), 'posix')
platform_arguments = {
  'posix': ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE', '-D_FILE_OFFSET_BITS=64'],
  'windows': ['-D_WIN32_WINNT=0x0A00', '-DWIN32_LEAN_AND_MEAN', '-D__USE_MINGW_ANSI_STDIO=1'],
  'none': [],
}

add_project_arguments(
  platform_arguments[platform_kind],
  cc.get_supported_arguments(
    # A fused multiply-add would make intervals differ in their last digit between machines.
    '-ffp-contract=off',
    '-Wconversion',
    # MinGW would check formats against Microsoft's printf, which is not the one in use.
    platform_kind == 'windows' ? '-Wno-format' : '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

subdir('include/galloper')
subdir('lib')

if platform_kind == 'none'
  subdir('bindings/js')
  subdir_done()
endif

# The way back to the prefix. What is installed uses it, so that the prefix can be moved.
back_from = {}
foreach folder : ['bindir', 'libdir']
  steps = []
  foreach part : get_option(folder).split('/')
    steps += part in ['', '.'] ? [] : '..'
  endforeach
  outside = import('fs').is_absolute(get_option(folder))
  back_from += {folder: outside ? get_option('prefix') : '/'.join(['.'] + steps)}
endforeach

data_folder = get_option('datadir') / 'galloper'
scenario_folder = data_folder / 'scenarios'
install_subdir('scenarios', install_dir: scenario_folder, strip_directory: true)
if sodium_notice.length() > 0
  install_data(sodium_notice, rename: 'libsodium.txt', install_dir: data_folder / 'licences')
endif
subdir('pkgconfig')
subdir('cmake')
subdir('bindings')

# A project that embeds the library gets nothing else unless it asks.
want_tools = get_option('tools').disable_auto_if(meson.is_subproject())
subdir('tools')

want_examples = get_option('examples').disable_auto_if(meson.is_subproject())
if want_examples.allowed()
  subdir('examples')
endif

subdir('doc')

want_tests = get_option('tests').disable_auto_if(meson.is_subproject())
check_dep = dependency('check', version: '>= 0.15', required: want_tests)
test_json_dep = dependency('jansson', required: want_tests)
if check_dep.found() and test_json_dep.found()
  subdir('tests')
endif

if get_option('fuzzers')
  subdir('tests/fuzz')
endif

if get_option('benchmarks').disable_auto_if(meson.is_subproject()).allowed()
  subdir('benchmarks')
endif
