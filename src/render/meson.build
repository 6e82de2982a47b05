render_sources = files(
  'canvas.c',
  'damage.c',
  'fonts.c',
  'frame.c',
  'lettering.c',
  'painter.c',
  'solid.c',
)

render_sources += custom_target(
  'embedded',
  input: [
    '../../fonts/Inter-Medium.otf',
    '../../fonts/Inter-SemiBold.otf',
    '../../assets/hanoi.png',
  ],
  output: 'embedded.c',
  command: [
    find_program('embed.sh'),
    'MEDIUM_FONT', '@INPUT0@',
    'SEMIBOLD_FONT', '@INPUT1@',
    'ICON_PNG', '@INPUT2@',
  ],
  capture: true,
)
