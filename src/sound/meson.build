sound_sources = files(
  'mixer.c',
)
