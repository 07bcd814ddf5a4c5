# Each test_NAME.py, with the programs that it runs.
package_tests = {
  'settings': executable('settings_page', 'settings_page.c', dependencies: galloper_dep),
  'source': [],
}
if is_variable('examples')
  package_tests += {'examples': examples}
endif
# These use nothing from this build, so a sanitizer would learn nothing from them.
if get_option('b_sanitize') == 'none'
  package_tests += {'install': [], 'subproject': [], 'scripts': []}
endif
# Its programs are built without a sanitizer's runtime.
if get_option('b_sanitize') == 'none' and is_variable('galloper_command')
  package_tests += {'manual': galloper_command}
endif

foreach name, programs : package_tests
  test(
    'package/' + name,
    python,
    args: files('test_' + name + '.py'),
    env: {
      'GALLOPER_BUILD': meson.project_build_root(),
      'GALLOPER_VERSION': meson.project_version(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: programs,
    suite: 'package',
    timeout: 600,
    priority: 1,
  )
endforeach
