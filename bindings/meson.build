# bindings/generate makes these, and they are committed, so a build needs no Doxygen.
install_data(
  'api.json',
  'csharp/Galloper.cs',
  'java/galloper/Galloper.java',
  'luajit/galloper.lua',
  install_dir: get_option('datadir') / 'galloper' / 'bindings',
  preserve_path: true,
)
