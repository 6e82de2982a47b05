base_sources = files(
  'memory.c',
  'number.c',
  'phrase.c',
  'readable.c',
  'spelling.c',
  'transcript.c',
  'user_text.c',
)
