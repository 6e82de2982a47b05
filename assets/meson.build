# What is installed beside the program.
data_dir = get_option('datadir')
doc_dir = data_dir / 'doc/hanoi'

install_data('hanoi.desktop', install_dir: data_dir / 'applications')
install_data('hanoi.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data('hanoi.png', install_dir: data_dir / 'icons/hicolor/128x128/apps')

generate = executable('generate', generator_source, dependencies: hanoi_dep)
foreach kind, place : {
  'man': ['hanoi.1', get_option('mandir') / 'man1'],
  'bash': ['hanoi', data_dir / 'bash-completion/completions'],
  'zsh': ['_hanoi', get_option('zsh_completions')],
  'fish': ['hanoi.fish', data_dir / 'fish/vendor_completions.d'],
}
  custom_target(
    kind,
    output: place[0],
    command: [generate, kind],
    capture: true,
    install: true,
    install_dir: place[1],
  )
endforeach

install_subdir('shows', install_dir: doc_dir)
