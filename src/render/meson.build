render_sources = files(
  'canvas.c',
  'damage.c',
  'fonts.c',
  'frame.c',
  'lettering.c',
  'painter.c',
  'solid.c',
)

render_sources += has_vectors ? files('vector.c', 'vector_text.c') : files('no_vector.c')
