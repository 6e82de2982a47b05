#!/usr/bin/env bash
# Builds the web page into dist/web.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
work=$root/build-web
compiler=emcc
archiver=emar
# shellcheck source=src/platform/port.sh
. "$root/src/platform/port.sh"
export NODE_PATH=/usr/share/nodejs # where Debian keeps what Emscripten needs

common_libraries
compile_port -Dc_std=gnu11 -Db_ndebug=true -Doptimization=s <<END
[binaries]
c = '$compiler'
ar = '$archiver'
pkgconfig = 'pkg-config'
[host_machine]
system = 'emscripten'
cpu_family = 'wasm32'
cpu = 'wasm32'
endian = 'little'
END

# So that the browser asks for all at once, and not for each when it meets it.
preloads() {
    for module in "$site"/*.js; do
        [[ $module =~ /(start|editor|text_field|database|drafts.*|film.*|mediabunny)\.js$ ]] || echo "<link rel=\"modulepreload\" href=\"${module##*/}\">"
    done
    for file in "$site"/*.{wasm,woff2}; do
        echo "<link rel=\"preload\" href=\"${file##*/}\" as=\"fetch\" crossorigin>"
    done
    echo "<script type=\"application/json\" id=\"first-words\">$("$root/assets/languages/messages.sh" first-words)</script>"
}

site=$root/dist/web
mediabunny=$("$root/src/front/web/page/packages.sh")/mediabunny
rm -rf "$site"
mkdir -p "$site"
cp "$root"/src/front/web/page/*.{css,js} "$root"/assets/hanoi.svg "$root"/fonts/*.?tf \
    "$work"/hanoi/src/front/web/hanoi.{js,wasm} "$site"
for font in "$site"/*.?tf; do
    woff2_compress "$font" >/dev/null && rm "$font"
done
cp "$mediabunny/dist/bundles/mediabunny.min.mjs" "$site/mediabunny.js"
preloads | sed -e '/<!-- The build/{r /dev/stdin' -e 'd}' "$root/src/front/web/page/index.html" >"$site/index.html"
write_licences web /usr/share/doc/emscripten/copyright "$mediabunny/LICENSE" >"$site/LICENSES.txt"
echo "mediabunny.js is Mediabunny, unchanged. Its source is at https://github.com/Vanilagy/mediabunny." >>"$site/LICENSES.txt"
echo "$site"
