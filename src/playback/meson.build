playback_sources = files(
  'ring.c',
  'solver_thread.c',
)
