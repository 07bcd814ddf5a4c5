# The wheel holds the package and nothing else: its sources, the scenarios and the library.
python = import('python').find_installation(pure: false)

python.install_sources(
  'galloper/__init__.py',
  'galloper/_adc.py',
  'galloper/_army.py',
  'galloper/_attributes.py',
  'galloper/_bag.py',
  'galloper/_base.py',
  'galloper/_dice.py',
  'galloper/_enums.py',
  'galloper/_errors.py',
  'galloper/_game.py',
  'galloper/_length.py',
  'galloper/_native.py',
  'galloper/_odds.py',
  'galloper/_records.py',
  'galloper/_rolls.py',
  'galloper/_rules.py',
  'galloper/_runtime.py',
  'galloper/_scenario.py',
  'galloper/_simulation.py',
  'galloper/py.typed',
  subdir: 'galloper',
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
