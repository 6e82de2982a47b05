project(
  'hanoi',
  'c',
  version: '1.0.0',
  license: ['MIT', 'OFL-1.1'],
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DHANOI_VERSION="@0@"'.format(meson.project_version()),
  '-fno-math-errno',
  language: 'c',
)

libraries = [
  dependency('sdl2', version: '>=2.0.20', include_type: 'system'),
  dependency('SDL2_ttf', include_type: 'system'),
  dependency('gmp'),
  dependency('icu-uc'),
  dependency('md4c'),
  dependency('libpng', include_type: 'system'),
  dependency('wayland-client'),
  dependency('threads'),
  meson.get_compiler('c').find_library('m'),
]

has_vectors = true
foreach name, version : {'cairo': '>=1.16', 'cairo-ft': '>=1.16', 'harfbuzz': '>=2'}
  library = dependency(name, version: version, required: get_option('cairo'), include_type: 'system')
  has_vectors = has_vectors and library.found()
  libraries += library
endforeach

subdir('src')

hanoi = executable('hanoi', 'src/app/main.c', dependencies: hanoi_dep, install: true)

subdir('assets')
install_data('fonts/LICENSE', rename: 'LICENSE.fonts', install_dir: doc_dir)
install_data('LICENSE', install_dir: doc_dir)

subdir('tests')
