lists_sources = files(
  'characters.c',
  'reading.c',
  'shapes.c',
  'sift.c',
  'sightings.c',
  'tokenizer.c',
  'vocabulary.c',
)
