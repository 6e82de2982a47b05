#!/usr/bin/env bash
# Runs libFuzzer on the move-list reader. The arguments are a build folder and the seconds.
set -euo pipefail
mkdir -p "$1/corpus"
build=$(realpath "$1")
cd "$(dirname "$0")/../.."
read -ra libraries <<<"$(pkg-config --libs gmp icu-uc)"
clang -std=c11 -D_GNU_SOURCE -DPRINTF_DIALECT=printf -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -Isrc tests/fuzz/lists.c src/{base,puzzle,lists}/*.c src/solve/move_list.c src/platform/posix/unicode.c \
    "${libraries[@]}" -lm -o "$build/fuzz-lists"
exec "$build/fuzz-lists" -dict=tests/fuzz/lists.dict -max_len=1024 -timeout=10 -max_total_time="$2" \
    -artifact_prefix="$build/" "$build/corpus"
