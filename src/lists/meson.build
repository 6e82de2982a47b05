lists_sources = files(
  'candidates.c',
  'characters.c',
  'conventions.c',
  'reading.c',
  'shapes.c',
  'tokenizer.c',
  'true_moves.c',
  'vocabulary.c',
)
