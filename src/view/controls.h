// What the window has and a recording has not.
#pragma once

#include "base/phrase.h"

enum { MOST_HELP_LINES = 128, MOST_WIDGETS = 20 };

typedef enum { TONE_PLAIN, TONE_BAD, TONE_GOOD } Tone;

typedef struct {
    const char *keys, *does;
} HelpLine;

typedef enum { WIDGET_BUTTON, WIDGET_STEPPER, WIDGET_OPENER } WidgetKind;
typedef enum { ICON_NONE, ICON_BACK, ICON_ON, ICON_PLAY, ICON_PAUSE, ICON_MORE } Icon;

// A button in the bar, or a row of a menu.
typedef struct {
    int id; // above 0; it comes back as a hotspot's value
    WidgetKind kind;
    Icon icon;        // in place of the label
    const char *name; // of its command, where the label is a value
    Phrase label;
    const char *keys; // may be NULL
    bool is_on;
    bool is_dim, is_less_dim; // the second is for a stepper's minus
    int width;                // where its height is 40; in a menu, 0 is the usual
    int fold;                 // the highest goes into the main menu first, and 0 never does
    bool starts_group;
    bool repeats; // while it is held
} Widget;

typedef struct {
    Widget items[MOST_WIDGETS];
    int count;
} Widgets;

// One end of a stepper, −1 or 1, or with 0 all of another widget.
typedef struct {
    int id, side;
} WidgetPart;

// What a press on a notice does, in place of a key.
typedef enum {
    WAY_OUT_NONE,
    WAY_OUT_CLOSE,
    WAY_OUT_CANCEL,
    WAY_OUT_UNDO,
    WAY_OUT_HURRY,
    WAY_OUT_SCENE
} WayOut;

typedef struct {
    bool are_outside; // a web page has controls of its own, so the picture only leaves them room
    Widgets bar;      // its last widget opens the main menu
    Widgets menu;     // empty while none is open
    int opener;       // the id of the widget that opened it
    WidgetPart hovered;
    bool is_pressed;
    Phrase tip;
    double fading; // from 0 to 1
    bool is_blank;

    double progress; // as in the view
    Phrase time_left;
    Phrase notice; // empty for none
    Tone tone;
    WayOut way_out;
    bool asks_for_move;
    HelpLine help[MOST_HELP_LINES];
    int help_lines; // 0 while the help is closed
} Controls;

// The open menu's rows, and how many. The main menu begins with whatever is folded out of the bar.
static inline int controls_menu_rows(const Controls *controls, int last_fold,
                                     const Widget *rows[2 * MOST_WIDGETS])
{
    const Widgets *bar = &controls->bar;
    int count = 0;
    for (int i = 0; i < bar->count && controls->opener == bar->items[bar->count - 1].id; i++)
        if (bar->items[i].fold > last_fold)
            rows[count++] = &bar->items[i];
    for (int i = 0; i < controls->menu.count; i++)
        rows[count++] = &controls->menu.items[i];
    return count;
}
