#!/usr/bin/env bash
# Gathers the messages of the program and of its lessons.
#   messages.sh template   writes them as a .pot file
#   messages.sh update     brings each .po file up to date with them
#   messages.sh first-words  writes as JSON the few that the web page needs before the program is there
#   messages.sh check       fails if a translation is missing, stale or has the wrong slots
set -euo pipefail
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8

# A lesson's messages are its headings, its paragraphs of one line, and its needles' names.
lessons_as_c() {
    sed -n -e 's/^    hanoi .*--labels \([^ ]*\).*/\/* TRANSLATORS: the names of three needles, with plain commas between them. *\/ MESSAGE("\1")/p' \
        -e '/^[ M]\(  \|ESSAGE\)/d' -e '/^\/\*/d' -e '/^<!--/d' -e 's/^#* *\(..*\)/MESSAGE("\1")/p' assets/shows/*.md
}

web_as_c() {
    grep -oh 'say("[^"]*"' "$@" | sed 's/^say\(.*\)/MESSAGE\1)/'
}

# gettext's quoted strings are JSON's too.
first_words() {
    local code
    while read -r code; do
        printf '"%s": {%s},' "${code:0:2}" "$(web_as_c src/front/web/page/start.js | sed 's/^MESSAGE(\(.*\))/msgid \1/' |
            grep -A1 --no-group-separator -Fxf - "assets/languages/$code.po" | sed 's/^msgid \(.*\)/\1:/; s/^msgstr \(.*\)/\1,/' | tr -d '\n')"
    done <assets/languages/LINGUAS | sed 's/.*/{&}/; s/,}/}/g'
}

# Every message is marked as having slots, so that gettext checks those of its translations.
template() {
    { lessons_as_c && web_as_c src/front/web/page/*.js; } | xgettext --language=C --from-code=UTF-8 --no-location --add-comments=TRANSLATORS: --output=- \
        --package-name=hanoi --keyword --keyword={MESSAGE,translate:2,SAY:2,COMPLAIN:2,WORDING,"SAY_COUNTED:2,3"} \
        --files-from=<(find src -name '*.c' | sort && echo -) |
        sed -e '/^#, /d' -e '/^"POT-Creation-Date/d' -e 's/^msgid /#, python-brace-format\n&/' | sed '0,/^#, /{/^#, /d}'
}

check() {
    local file=$1
    msgfmt --check-header --check-format -o /dev/null "$file"
    msgcmp "$file" "$2"
    msgcmp --use-untranslated "$2" "$file"
    msgmerge --quiet "$file" "$2" | msgfmt --check-format -o /dev/null -
}

if [ "$1" = first-words ]; then
    first_words
    exit
fi
pot=$(mktemp)
trap 'rm -f "$pot"' EXIT
template >"$pot"
if [ "$1" = template ]; then
    cat "$pot"
    exit
fi
while read -r code; do
    file=assets/languages/$code.po
    if [ "$1" = update ]; then
        msgmerge --quiet --no-wrap "$file" "$pot" | msgattrib --no-obsolete --no-wrap -o "$file"
    else
        check "$file" "$pot"
    fi
done <assets/languages/LINGUAS
