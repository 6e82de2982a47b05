base_sources = files(
  'bytes.c',
  'formula.c',
  'formula_signs.c',
  'formula_words.c',
  'json.c',
  'language.c',
  'memory.c',
  'number.c',
  'phrase.c',
  'problem.c',
  'readable.c',
  'spelling.c',
  'styled.c',
  'syntax.c',
  'transcript.c',
  'user_text.c',
  'word_list.c',
)

embedded_inputs = []
embed_command = [find_program('embed.sh')]
foreach name, path : {
  'MEDIUM_FONT': 'fonts/Inter-Medium.otf',
  'SEMIBOLD_FONT': 'fonts/Inter-SemiBold.otf',
  'CODE_FONT': 'fonts/JetBrainsMono-Medium.ttf',
  'ICON_PNG': 'assets/hanoi.png',
  'RECURSION_LESSON': 'assets/shows/recursion.md',
  'NEEDLES_LESSON': 'assets/shows/needles.md',
  'VARIANTS_LESSON': 'assets/shows/variants.md',
  'LEGEND_LESSON': 'assets/shows/legend.md',
  'COUNTING_LESSON': 'assets/shows/counting.md',
  'CROWD_LESSON': 'assets/shows/crowd.md',
}
  embed_command += [name, '@INPUT' + embedded_inputs.length().to_string() + '@']
  embedded_inputs += '../..' / path
endforeach
base_sources += custom_target(
  'embedded',
  input: embedded_inputs,
  output: 'embedded.c',
  command: embed_command,
  capture: true,
)

translations = []
foreach code : import('fs').read('../../assets/languages/LINGUAS').split()
  translations += '../../assets/languages' / code + '.po'
endforeach
base_sources += custom_target(
  'languages',
  input: translations,
  output: 'languages.c',
  command: [find_program('compile_languages.sh'), '@INPUT@'],
  capture: true,
)
