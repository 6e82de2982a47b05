playback_sources = files(
  'playback.c',
  'playhead.c',
  'ring.c',
  'solver_thread.c',
)
