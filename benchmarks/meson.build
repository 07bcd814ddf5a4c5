has_cpp = add_languages('cpp', native: false, required: get_option('benchmarks'))
if not has_cpp
  subdir_done()
endif

scenario_path = meson.project_source_root() / 'scenarios/quatre-bras.csv'
bench_dep = declare_dependency(sources: files('bench.c'), dependencies: galloper_dep)

# Each is a library of its own, or the linker would keep one copy of the engine for both.
yardsticks = []
foreach name, flags : {'plain': ['-O2'], 'native': ['-O3', '-march=native']}
  yardsticks += shared_library(
    'yardstick_' + name,
    'yardstick.cpp',
    cpp_args: ['-DYARDSTICK=yardstick_' + name, meson.get_compiler('cpp').get_supported_arguments(flags)],
    link_args: cc.get_supported_link_arguments('-Wl,-Bsymbolic'),
    build_by_default: false,
  )
endforeach

benchmark(
  'speed',
  executable('speed', 'speed.c', dependencies: bench_dep, link_with: yardsticks, build_by_default: false),
  args: scenario_path,
  timeout: 300,
)

benchmark(
  'commanders',
  executable('commanders', 'commanders.c', dependencies: bench_dep, build_by_default: false),
  args: [scenario_path, meson.project_source_root() / 'scenarios/scattered.csv'],
  timeout: 900,
)

# It counts the heap by standing in front of glibc's allocator.
if cc.has_function('__libc_malloc') and get_option('b_sanitize') == 'none'
  benchmark(
    'loading',
    executable('loading', 'loading.c', 'heap.c', dependencies: bench_dep, export_dynamic: true, build_by_default: false),
    args: scenario_path,
    timeout: 300,
  )
endif

if is_variable('galloper_command')
  benchmark(
    'command',
    executable('command', 'command.c', dependencies: bench_dep, build_by_default: false),
    args: [galloper_command, scenario_path],
    timeout: 900,
  )
  benchmark(
    'table',
    executable('table', 'table.c', dependencies: bench_dep, build_by_default: false),
    args: [galloper_command, scenario_path],
    timeout: 900,
  )
endif
