#!/usr/bin/env bash
# Compiles, but cannot link or run, every file that a build on macOS would use. It needs zig, and
# borrows this machine's headers for the libraries.
set -euo pipefail
cd "$(dirname "$0")/../.."
command -v zig >/dev/null || { echo "dev: this needs zig on the PATH; conda-forge has it" >&2 && exit 1; }

work=$PWD/build-macos
mkdir -p "$work/include"
multiarch=/usr/include/$(gcc -print-multiarch)
ln -sfn /usr/include/{unicode,fontconfig,md4c.h,md4c-html.h,stb/stb_image.h} /usr/include/libpng16/*.h "$multiarch/gmp.h" "$work/include"
# Debian's SDL_config.h describes Linux, so SDL's smallest configuration stands in for it.
mkdir -p "$work/include/SDL2"
ln -sf /usr/include/SDL2/*.h "$work/include/SDL2"
rm "$work/include/SDL2/SDL_config.h"
printf '#include "SDL_platform.h"\n#define SDL_DISABLE_ARM_NEON_H\n' >"$work/include/SDL2/SDL_config.h"
printf '#define HAVE_%s_H 1\n' STDINT STDIO STDLIB STRING MATH STDDEF STDARG >>"$work/include/SDL2/SDL_config.h"

find src -type d -exec mkdir -p "$work/{}" \;
others='/platform/(windows|web)/|/front/web/web\.c|/browser_typefaces\.c|/window/wayland\.c'
find src -name '*.c' | grep -Ev "$others" | tee "$work/files" |
    xargs -P "$(nproc)" -I {} zig cc -target aarch64-macos -std=c11 -Wall -Wextra -Werror \
        -Wno-missing-field-initializers -Wno-missing-braces -D_GNU_SOURCE -DHANOI_VERSION='"0"' -DPRINTF_DIALECT=printf -Isrc \
        '-DSTB_IMAGE_HEADER=<stb_image.h>' \
        -isystem "$work/include" -isystem "$work/include/SDL2" -isystem /usr/include/cairo \
        -isystem /usr/include/freetype2 -isystem /usr/include/harfbuzz -isystem /usr/include/fribidi -c {} -o "$work/{}.o"
echo "macos: $(wc -l <"$work/files") files compile"
