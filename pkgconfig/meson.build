import('pkgconfig').generate(
  libgalloper,
  name: 'Galloper',
  filebase: 'galloper',
  description: 'Command and control for tabletop wargames: Tricorne Wars and Clausewitz',
  variables: {'scenariodir': '${prefix}' / scenario_folder},
)
