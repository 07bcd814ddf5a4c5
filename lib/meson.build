# A folder uses only those before it.
library_sources = []
subdir('base')
subdir('platform')
subdir('dice')
subdir('rules')
subdir('rolls')
subdir('pieces')
subdir('odds')
subdir('game')
subdir('sim')
subdir('io')
subdir('import')
subdir('table')
subdir('report')
subdir('systems')

# The system's, or else subprojects/libsodium.wrap. Whatever has it built in carries its notice.
sodium_dep = dependency(
  'libsodium',
  version: '>= 1.0.16',
  not_found_message: 'Galloper needs libsodium. On Debian or Ubuntu: apt install libsodium-dev pkg-config',
)
sodium_notice = []
if sodium_dep.type_name() == 'internal'
  sodium_notice = subproject('libsodium').get_variable('licence', [])
endif
math_dep = cc.find_library('m', required: false)
# For pthread_sigmask(), which older C libraries keep apart.
platform_deps = platform_kind == 'posix' ? [dependency('threads')] : []

private_include = include_directories('.')
version_script = meson.current_source_dir() / 'libgalloper.map'

# Windows has no version scripts, so the same list is given in its own form.
functions = []
foreach line : import('fs').read(version_script).split('\n')
  functions += line.strip().startswith('galloper_') ? line.strip().strip(';') : []
endforeach
exports = configure_file(
  input: 'galloper.def.in',
  output: 'galloper.def',
  configuration: {'functions': '\n'.join(functions)},
)

# Other languages look for plain galloper.dll.
is_dll = platform_kind == 'windows' and get_option('default_library') != 'static'
library_prefix = is_dll ? '' : 'lib'

libgalloper = library(
  'galloper',
  library_sources,
  kwargs: is_dll ? {'name_prefix': library_prefix} : {'version': meson.project_version(), 'soversion': 1},
  include_directories: public_include,
  dependencies: [sodium_dep, math_dep, platform_deps],
  gnu_symbol_visibility: 'hidden',
  c_args: cc.get_supported_arguments(
    '-fno-math-errno',
    '-fno-semantic-interposition',
    # So that --gc-sections leaves a program only the functions that it uses.
    '-ffunction-sections',
    '-fdata-sections',
  ),
  link_args: is_dll ? [] : cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  vs_module_defs: exports,
  install: true,
)

galloper_dep = declare_dependency(link_with: libgalloper, include_directories: public_include)
meson.override_dependency('galloper', galloper_dep)
