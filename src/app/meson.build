# The web page needs only these.
app_sources = files(
  'cli/agreement.c',
  'cli/command_line.c',
  'cli/flags.c',
  'cli/look_values.c',
  'cli/parse.c',
  'cli/values.c',
  'page/html.c',
  'page/outline.c',
  'page/page_keeper.c',
  'page/page_scene.c',
  'page/page_text.c',
  'page/shell_words.c',
  'page/show_page.c',
  'record/format.c',
  'status.c',
  'studio.c',
  'viewer.c',
  'web/link.c',
)

if system != 'emscripten'
  app_sources += files(
    'check/check.c',
    'check/report.c',
    'check/table.c',
    'check/usual_bugs.c',
    'cli/help.c',
    'dialogue.c',
    'progress.c',
    'record/camera.c',
    'record/ffmpeg.c',
    'record/figure.c',
    'record/record.c',
    'record/soundtrack.c',
    'record/still.c',
    'record/video.c',
    'text/printer.c',
    'text/text.c',
    'window/display.c',
    'window/events.c',
    'window/filming.c',
    'window/saving.c',
    'window/screen.c',
    'window/speaker.c',
    'window/window.c',
  )
  app_sources += files(wayland.found() ? 'window/wayland.c' : 'window/no_wayland.c')
endif

generator_source = files('cli/generate.c')
