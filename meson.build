project(
  'hanoi',
  'c',
  version: '4.0.0',
  license: ['MIT', 'OFL-1.1'],
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

system = host_machine.system()

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DHANOI_VERSION="@0@"'.format(meson.project_version()),
  '-DPRINTF_DIALECT=' + (system == 'windows' ? 'gnu_printf' : 'printf'),
  '-fno-math-errno',
  language: 'c',
)

# Debian describes it, Fedora has it on the include path, and Arch has it in stb/.
stb = dependency('stb', required: false, include_type: 'system')
is_in_folder = not meson.get_compiler('c').has_header('stb_image.h', dependencies: stb)
meson.get_compiler('c').has_header('stb/stb_image.h', required: is_in_folder)
add_project_arguments('-DSTB_IMAGE_HEADER=<@0@stb_image.h>'.format(is_in_folder ? 'stb/' : ''), language: 'c')

libraries = [
  dependency('gmp', include_type: 'system'),
  dependency('icu-uc', include_type: 'system'),
  dependency('md4c', include_type: 'system'),
  dependency('md4c-html', include_type: 'system'),
  stb.partial_dependency(compile_args: true, includes: true),
  meson.get_compiler('c').find_library('m', required: false),
]

if system == 'emscripten'
  add_project_arguments('-msimd128', language: 'c')
  add_project_link_arguments('-msimd128', language: 'c')
  subdir('src')
  subdir('src/front/web')
  subdir_done()
endif

wayland = dependency('wayland-client', required: get_option('wayland'))
libraries += [
  dependency('sdl2', version: '>=2.0.20', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.20', include_type: 'system'),
  dependency('harfbuzz', version: '>=2', include_type: 'system'),
  dependency('fribidi', version: '>=1', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('threads'),
  wayland,
]

if system == 'windows'
  libraries += [meson.get_compiler('c').find_library('dwrite'), meson.get_compiler('c').find_library('usp10')]
else
  libraries += dependency('fontconfig', include_type: 'system')
endif

has_vectors = true
foreach name, version : {'cairo': '>=1.16', 'cairo-ft': '>=1.16'}
  library = dependency(name, version: version, required: get_option('cairo'), include_type: 'system')
  has_vectors = has_vectors and library.found()
  libraries += library
endforeach

subdir('src')

hanoi = executable(
  'hanoi',
  'src/front/main.c',
  platform_extras,
  dependencies: hanoi_dep,
  install: true,
)

if system != 'windows'
  subdir('assets')
  install_data('fonts/LICENSE', rename: 'LICENSE.fonts', install_dir: doc_dir)
  install_data('LICENSE', install_dir: doc_dir)
  subdir('tests')
endif
