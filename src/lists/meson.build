lists_sources = files(
  'characters.c',
  'conventions.c',
  'reading.c',
  'shapes.c',
  'sift.c',
  'sightings.c',
  'tokenizer.c',
  'vocabulary.c',
)
