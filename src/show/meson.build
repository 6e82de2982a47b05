show_sources = files(
  'move_mark.c',
  'pace.c',
  'pane.c',
  'playhead.c',
  'scene.c',
  'script.c',
  'show.c',
)
