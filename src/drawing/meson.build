drawing_sources = files(
  'colour.c',
  'drawing.c',
)
