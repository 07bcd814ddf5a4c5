# The wheel holds the package and nothing else: its sources, the scenarios and the library.
python = import('python').find_installation(pure: false)

install_subdir(
  'galloper',
  install_dir: python.get_install_dir(),
  exclude_directories: '__pycache__',
)
install_subdir('../../scenarios', install_dir: python.get_install_dir() / 'galloper')

# A wheel cannot hold symbolic links, so this copy has no version in its name.
shared_module(
  'galloper',
  objects: libgalloper.extract_all_objects(recursive: false),
  dependencies: [sodium_dep, math_dep],
  name_suffix: 'so',
  install: true,
  install_dir: python.get_install_dir() / 'galloper',
)
