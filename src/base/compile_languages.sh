#!/bin/sh
# Writes C that defines LANGUAGES, from the .po files that are its arguments.
set -eu
export LC_ALL=C
echo '#include "base/language.h"'
table=
for file; do
    code=$(basename "$file" .po)
    name=$(echo "$code" | tr -c 'A-Za-z\n' _)
    msgfmt --check-header --check-format -o /dev/null "$file"
    # gettext's quoted strings are C's, and so is its rule for plurals.
    messages=$(msgattrib --translated --no-fuzzy --no-obsolete --no-location --no-wrap --sort-output "$file")
    rule=$(msgcat --no-wrap "$file" | sed -n 's/^"Plural-Forms:.*plural=\([-n0-9 ()?:|&=!<>%+]*\)[;\\].*/\1/p')
    echo "static unsigned plural_$name(unsigned long n) { (void)n; return ${rule:?$file has no Plural-Forms}; }"
    # The empty message comes first, so that even a fresh file has a row.
    echo "static const Translation TRANSLATIONS_${name}[] = {{\"\", {\"\""
    printf '%s\n' "$messages" | sed -e '1,/^$/d' -e '/^#/d' -e '/^msgid_plural/d' -e 's/?/\\?/g' \
        -e 's/^msgid /}}, {/' -e 's/^msgstr\(\[0\]\)\{0,1\} /, {/' -e 's/^msgstr\[.\] /, /'
    echo '}}};'
    table="$table{\"$(echo "$code" | tr _ -)\", plural_$name, TRANSLATIONS_$name, sizeof TRANSLATIONS_$name / sizeof(Translation)},"
done
echo "const Language LANGUAGES[] = {{.code = \"en\"}, $table};"
echo "const int LANGUAGE_COUNT = $# + 1;"
