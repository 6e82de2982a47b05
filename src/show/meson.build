show_sources = files(
  'captions.c',
  'move_mark.c',
  'pace.c',
  'pane.c',
  'playhead.c',
  'ramp.c',
  'scene.c',
  'script.c',
  'show.c',
  'shutter.c',
)
