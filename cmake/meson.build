cmake_folder = get_option('libdir') / 'cmake' / 'galloper'
to_prefix = '../..' / back_from['libdir']
shared_file = {
  'windows': to_prefix / get_option('bindir') / library_prefix + 'galloper.dll',
  'darwin': '../../libgalloper.1.dylib',
}.get(host_machine.system(), '../../libgalloper.so.1')

foreach name : ['galloper-config.cmake', 'galloper-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'version': meson.project_version(),
      'major': release[0],
      'pointer_size': cc.sizeof('void *'),
      'needs_sodium': sodium_dep.type_name() == 'internal' ? 'FALSE' : 'TRUE',
      'to_includedir': to_prefix / get_option('includedir'),
      'to_scenarios': to_prefix / scenario_folder,
      'to_shared': shared_file,
      'to_static': '../..' / library_prefix + 'galloper.a',
    },
    install_dir: cmake_folder,
  )
endforeach
