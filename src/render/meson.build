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

render_sources += custom_target(
  'embedded',
  input: [
    '../../fonts/Inter-Medium.otf',
    '../../fonts/Inter-SemiBold.otf',
    '../../fonts/JetBrainsMono-Medium.ttf',
    '../../assets/hanoi.png',
  ],
  output: 'embedded.c',
  command: [
    find_program('embed.sh'),
    'MEDIUM_FONT', '@INPUT0@',
    'SEMIBOLD_FONT', '@INPUT1@',
    'CODE_FONT', '@INPUT2@',
    'ICON_PNG', '@INPUT3@',
  ],
  capture: true,
)
