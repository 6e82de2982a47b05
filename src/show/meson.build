show_sources = files(
  'captions.c',
  'lessons.c',
  'move_mark.c',
  'notes.c',
  'pace.c',
  'pane.c',
  'playhead.c',
  'ramp.c',
  'scene.c',
  'script.c',
  'show.c',
  'shutter.c',
)
