#!/bin/sh
# Writes C that defines an EmbeddedFile for each NAME FILE pair of arguments.
set -eu
echo '#include "base/embedded.h"'
while [ $# -gt 0 ]; do
    echo "static const unsigned char $1_BYTES[] = {"
    od -An -v -tu1 "$2" | sed 's/[0-9][0-9]*/&,/g'
    echo "};"
    echo "const EmbeddedFile $1 = {$1_BYTES, sizeof $1_BYTES};"
    shift 2
done
