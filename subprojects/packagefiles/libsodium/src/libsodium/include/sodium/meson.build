configure_file(input: meson.project_source_root() / 'builds/msvc/version.h', output: 'version.h', copy: true)
