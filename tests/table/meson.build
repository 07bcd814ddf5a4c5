foreach name : ['answers', 'corrections', 'playthrough', 'protocol', 'seats', 'secrets', 'stored', 'transcripts', 'twins', 'umpire']
  suites += 'table/' + name
endforeach
