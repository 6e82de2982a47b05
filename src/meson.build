source_root = include_directories('.')

subdir('base')
subdir('platform')
subdir('puzzle')
subdir('solve')
subdir('lists')
subdir('playback')
subdir('drawing')
subdir('sound')
subdir('stage')
subdir('show')
subdir('player')
subdir('render')
subdir('app')

everything = static_library(
  'hanoi',
  base_sources + platform_sources + puzzle_sources + solve_sources + lists_sources
  + playback_sources + drawing_sources + stage_sources + show_sources + player_sources
  + sound_sources + render_sources + app_sources,
  include_directories: source_root,
  dependencies: libraries,
)
hanoi_dep = declare_dependency(
  link_with: everything,
  include_directories: source_root,
  dependencies: libraries,
)
