#include "flags/direction_values.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>

// A disc, or else a needle. The other is NO_DISC or NO_NEEDLE.
typedef struct {
    int disc, needle;
} Named;

static Named named_by(const char *text, int length)
{
    Phrase word = phrase("%.*s", length, text);
    int disc = NO_DISC;
    return values_parse_whole(word.text, 1, MAX_DISCS, &disc)
               ? (Named){disc, NO_NEEDLE}
               : (Named){NO_DISC, label_find(word.text)};
}

static void set_run(bool *members, int one, int other)
{
    for (int i = one < other ? one : other; i <= one || i <= other; i++)
        members[i] = true;
}

// Word processors make a longer dash of the one between two numbers.
static bool add_item(Selection *selection, const char *item)
{
    const char *dash = strstr(item, "–") ? strstr(item, "–") : item + strcspn(item, "-");
    const char *after = dash + (*dash == '-' ? 1 : *dash ? strlen("–") : 0);
    Named first = named_by(item, (int)(dash - item));
    Named last = *dash ? named_by(after, (int)strlen(after)) : first;
    if (first.disc != NO_DISC && last.disc != NO_DISC)
        set_run(selection->discs, first.disc, last.disc);
    else if (first.needle != NO_NEEDLE && last.needle != NO_NEEDLE)
        set_run(selection->needles, first.needle, last.needle);
    else
        return false;
    return true;
}

static bool parse_selection(Selection *selection, const char *text)
{
    *selection = (Selection){0};
    for (Phrase item; values_next_item(&text, &item);)
        if (!add_item(selection, item.text))
            return false;
    return !selection_is_empty(selection);
}

static Phrase disc_name(int disc)
{
    return phrase("%d", disc);
}

static Phrase needle_name(int needle)
{
    return phrase("%s", label_name(needle));
}

static void write_runs(const bool *members, int count, Phrase (*name)(int), WordList *texts)
{
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (members[first] && last + 1 < count && members[last + 1])
            last++;
        if (members[first])
            values_add_item(texts, last > first
                                       ? phrase("%s-%s", name(first).text, name(last).text).text
                                       : name(first).text);
    }
}

static void write_selection(const Selection *selection, WordList *texts)
{
    write_runs(selection->discs, LENGTH(selection->discs), disc_name, texts);
    write_runs(selection->needles, LENGTH(selection->needles), needle_name, texts);
}

// "3x", or "3x,25,80" with its centre in per cent.
static bool parse_close_up(CloseUp *close_up, const char *text)
{
    Phrase items[3] = {{""}, {"50"}, {"50"}};
    int count = 0;
    for (Phrase item; count <= LENGTH(items) && values_next_item(&text, &item); count++)
        items[count % LENGTH(items)] = item;
    char *times = strchr(items[0].text, 'x');
    if ((count != 1 && count != LENGTH(items)) || !times || times[1])
        return false;
    *times = '\0';
    Point centre;
    if (!values_parse_real(items[0].text, 1, MOST_ZOOM, &close_up->zoom) ||
        !values_parse_real(items[1].text, 0, 100, &centre.x) ||
        !values_parse_real(items[2].text, 0, 100, &centre.y))
        return false;
    close_up->centre = (Point){centre.x / 100, centre.y / 100};
    return true;
}

static bool read_camera(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Direction *direction = field;
    Framing *camera = &direction->camera;
    direction->gives[ASPECT_CAMERA] = true;
    CloseUp close_up;
    if (strcasecmp(text, "all") == 0)
        *camera = (Framing){.kind = FRAMING_ALL};
    else if (strcasecmp(text, "follow") == 0)
        *camera = (Framing){.kind = FRAMING_FOLLOW};
    else if (parse_close_up(&close_up, text))
        *camera = (Framing){FRAMING_CLOSE_UP, .close_up = close_up};
    else
        *camera = (Framing){.kind = FRAMING_NAMED};
    return camera->kind != FRAMING_NAMED || parse_selection(&camera->named, text) ||
           values_refuse(
               flag, text,
               MESSAGE("all, follow, needles' letters such as A,D or A-H, discs such as 1-3, or "
                       "a zoom up to 64x with its centre in per cent, such as 3x,25,80"),
               problem);
}

static void write_camera(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Direction *direction = field;
    const Framing *camera = &direction->camera;
    if (camera->kind == FRAMING_NAMED)
        write_selection(&camera->named, texts);
    else if (camera->kind == FRAMING_CLOSE_UP)
        word_list_add(texts,
                      phrase("%.12gx,%.12g,%.12g", camera->close_up.zoom,
                             100 * camera->close_up.centre.x, 100 * camera->close_up.centre.y)
                          .text);
    else if (direction->gives[ASPECT_CAMERA])
        word_list_add(texts, camera->kind == FRAMING_FOLLOW ? "follow" : "all");
}

static bool read_tilt(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Direction *direction = field;
    direction->gives[ASPECT_TILT] = true;
    direction->tilt = (Tilt){.is_chosen = strcasecmp(text, "auto") != 0};
    return !direction->tilt.is_chosen ||
           values_parse_real(text, 0, MOST_TILT, &direction->tilt.degrees) ||
           values_refuse(flag, text, MESSAGE("degrees from 0 to 40, or auto"), problem);
}

static void write_tilt(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Direction *direction = field;
    if (direction->gives[ASPECT_TILT])
        word_list_add(texts, direction->tilt.is_chosen
                                 ? phrase("%.12g", direction->tilt.degrees).text
                                 : "auto");
}

static bool read_focus(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Direction *direction = field;
    direction->gives[ASPECT_FOCUS] = true;
    return parse_selection(&direction->focus, text) || strcasecmp(text, "none") == 0 ||
           values_refuse(flag, text,
                         MESSAGE("discs and needles' letters, such as 1-4,8 or B, or none"),
                         problem);
}

static void write_focus(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Direction *direction = field;
    write_selection(&direction->focus, texts);
    if (direction->gives[ASPECT_FOCUS] && texts->count == 0)
        word_list_add(texts, "none");
}

const ValueType CAMERA_VALUE = {read_camera, write_camera, false};
const ValueType TILT_VALUE = {read_tilt, write_tilt, false};
const ValueType FOCUS_VALUE = {read_focus, write_focus, false};
