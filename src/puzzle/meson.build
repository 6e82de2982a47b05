puzzle_sources = files(
  'game.c',
  'label.c',
  'notation.c',
  'position.c',
  'puzzle.c',
  'request.c',
  'stacks.c',
  'variant.c',
)
