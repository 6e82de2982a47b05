#include "record/subtitles.h"

#include "base/memory.h"
#include "base/styled.h"
#include "base/user_text.h"
#include "platform/unicode.h"
#include "record/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 84, FEWEST_COLUMNS = 20 }; // of a subtitle, which a player sets in two lines

static Phrase time_of(double seconds, SubtitleFormat format)
{
    long all = lround(1000 * seconds);
    return phrase("%02ld:%02ld:%02ld%c%03ld", all / 3600000, all / 60000 % 60, all / 1000 % 60,
                  format == WEBVTT ? '.' : ',', all % 1000);
}

// Players act on <b>, {\an8}, {Y:i} and -->. SubRip has no escapes, so there an unseen word joiner
// breaks them.
static const char *written_for(const char *at, SubtitleFormat format)
{
    if (format == WEBVTT)
        return *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : NULL;
    if (*at == '<' && strchr(at, '>'))
        return "<\u2060";
    return *at == '{' && (at[1] == '\\' || (at[1] && at[2] == ':')) ? "{\u2060"
           : strncmp(at, "->", 2) == 0 && at[-1] == '-'             ? "-\u2060"
                                                                    : NULL;
}

// An empty line would end the subtitle.
static void write_words(const char *plain, size_t length, SubtitleFormat format, FILE *file)
{
    Bytes words = {0};
    bytes_add_text(&words, "\n");
    while (length > 1 && plain[length - 1] == ' ')
        length--;
    bytes_add(&words, plain, length);
    for (const char *at = words.data; *at; at++) {
        const char *other = written_for(at, format);
        if (other)
            fputs(other, file);
        else if (*at != '\n' || !strchr("\n", at[1 + strspn(at + 1, " ")]))
            fputc(*at, file);
    }
    fputs("\n\n", file);
    free(words.data);
}

// 2 after a sentence, 1 after a clause, and otherwise 0.
static int pause_before(const char *text, size_t at)
{
    static const char *const SIGNS[] = {",", ";", ":",  "，", "、", "،", ".",
                                        "!", "?", "。", "！", "？", "؟"};
    enum { FIRST_OF_SENTENCE = 6 };
    at -= text[at - 1] == ' ';
    for (int i = 0; i < LENGTH(SIGNS); i++)
        if (at >= strlen(SIGNS[i]) &&
            strncmp(text + at - strlen(SIGNS[i]), SIGNS[i], strlen(SIGNS[i])) == 0)
            return 1 + (i >= FIRST_OF_SENTENCE);
    return 0;
}

// The bytes of a text that go into its first subtitle: up to the best pause that leaves no scrap.
static size_t first_subtitle(const char *text, const uint8_t *breaks)
{
    int all = user_text_columns(text);
    size_t best = strlen(text);
    int best_pause = 0;
    for (size_t at = 1; all > MOST_COLUMNS && text[at]; at++) {
        int left = breaks[at] == BREAK_ALLOWED ? user_text_columns(text + at) : all;
        if (all - left > MOST_COLUMNS)
            return text[best] ? best : at;
        if (all - left >= FEWEST_COLUMNS && left >= FEWEST_COLUMNS &&
            pause_before(text, at) >= best_pause) {
            best = at;
            best_pause = pause_before(text, at);
        }
    }
    return best;
}

// The subtitles of a long caption share its time by their lengths.
static void write_caption(const char *caption, double start, double end, const Output *output,
                          int *count)
{
    SubtitleFormat format = output->format->subtitles;
    FILE *file = draft_file(output->draft);
    char *plain = styled_plain(user_text_visible(caption).text);
    uint8_t *breaks = memory_new(strlen(plain) + 1, 1);
    unicode_find_breaks(plain, breaks);
    double per_column = (end - start) / user_text_columns(plain);
    for (size_t at = 0, length = 0; plain[at + strspn(plain + at, " \n")]; at += length) {
        length = first_subtitle(plain + at, breaks + at);
        double next = end - per_column * user_text_columns(plain + at + length);
        fprintf(file, "%d\n%s --> %s", ++*count, time_of(start, format).text,
                time_of(next, format).text);
        write_words(plain + at, length, format, file);
        start = next;
    }
    free(breaks);
    free(plain);
}

static void write_scene(const Scene *scene, double start, double end, const Output *output,
                        int *count)
{
    const Timetable *timetable = &scene->timetable;
    for (int i = 0; i < timetable->count; i++) {
        bool is_last = timetable->ends[i] > timetable->seconds - 1e-6;
        write_caption(scene->script.words.captions[i], fmin(end, start + timetable->starts[i]),
                      is_last ? end : fmin(end, start + timetable->ends[i]), output, count);
    }
}

Status subtitles_write(Output *output, Show *show, ViewPainter *views, Problem *problem)
{
    (void)views;
    Schedule schedule;
    if (!schedule_make(&schedule, show, output->fps, problem))
        return STATUS_BAD_INPUT;
    if (output->format->subtitles == WEBVTT)
        fputs("WEBVTT\n\n", draft_file(output->draft));
    int count = 0;
    for (int i = 0; i < show->scene_count; i++) {
        show_await_scene(show, i);
        write_scene(show_scene(show), schedule_start(&schedule, i),
                    schedule_start(&schedule, i + 1), output, &count);
    }
    output->summary = phrase("%d subtitle%s", count, phrase_plural(count));
    return output_flush(output, output->draft, problem) ? STATUS_DONE : STATUS_FAILED;
}
