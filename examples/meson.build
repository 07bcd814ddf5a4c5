examples = []
foreach name : ['one_roll', 'officers', 'own_loop', 'battle']
  examples += executable(name, name + '.c', dependencies: galloper_dep)
endforeach
