examples = []
foreach name : ['one_roll', 'officers', 'own_loop', 'campaign', 'battle', 'two_seats']
  examples += executable(name, name + '.c', dependencies: galloper_dep)
endforeach
