platform_sources = files(
  'posix/clock.c',
  'posix/draft.c',
  'posix/process.c',
  'posix/signals.c',
)
