doxygen = find_program('doxygen', required: get_option('docs').disable_auto_if(meson.is_subproject()))
if not doxygen.found()
  subdir_done()
endif

doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'version': meson.project_version(),
    'source': meson.project_source_root(),
    'python': find_program('python3').full_path(),
    'build': meson.project_build_root(),
    'werror': get_option('werror') ? 'FAIL_ON_WARNINGS' : 'NO',
  },
)

# Doxygen finds the pages for itself, so Meson cannot know when they have changed.
custom_target(
  'manual',
  output: 'html',
  command: [doxygen, doxyfile],
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / 'galloper',
)
