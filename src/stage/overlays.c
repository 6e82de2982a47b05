// What lies over the picture: a notice, and the help.
#include "base/readable.h"
#include "stage/parts.h"

static void draw_notice(const Page *page, Rect stage, const char *text, Tone tone)
{
    const Theme *theme = page->theme;
    const Colour fills[] = {
        [TONE_PLAIN] = theme->text, [TONE_BAD] = theme->error, [TONE_GOOD] = theme->success};
    TextStyle style = page_bold(page, 17, theme->background, ALIGN_CENTRE);
    double margin = 14 * page->unit;
    double width = text_width(page->drawing, style, text);
    double room = stage.w - 2 * margin;
    if (width == 0 || room <= 0)
        return;
    // Wrapping wastes the ends of lines, so a long text is given a generous count of them.
    double lines = width <= room ? 1 : ceil(width / room * 1.15);
    Rect pill = {0, stage.y, fmin(width, room) + 2 * margin, lines * style.size * 1.4 + margin};
    pill.x = rect_centre(stage).x - pill.w / 2;
    if (pill.h > stage.h)
        return;
    drawing_box(page->drawing, pill, margin, fills[tone]);
    Rect inside = rect_inset(pill, margin - 1, margin / 2 - 1);
    text_paragraph(page->drawing, &inside, style, text);
}

static Phrase illegal_move_notice(const PaneView *pane, const Ruling *ruling)
{
    return phrase("Move %zu is illegal: %s", pane->plan->list.count + 1,
                  puzzle_explain_foul(pane->puzzle, *ruling).text);
}

static void draw_help_line(const Page *page, Rect line, const HelpLine *help)
{
    TextStyle style = page_bold(page, 16, page->theme->accent, ALIGN_RIGHT);
    style.size = fmin(style.size, line.h * 0.8);
    style.least = page->drawing->smallest_text;
    text_line(page->drawing, rect_cut_left(&line, line.w * 0.33), style, help->keys);
    rect_cut_left(&line, style.size);
    text_line(page->drawing, line,
              (TextStyle){style.size, page->theme->text, ALIGN_LEFT, .least = style.least},
              help->does);
}

static void draw_help(const Page *page, const Controls *controls)
{
    double unit = page->unit;
    Rect whole = {0, 0, page->view->size.width, page->view->size.height};
    int columns = whole.w > whole.h ? 2 : 1;
    int rows = (controls->help_lines + columns - 1) / columns;
    Rect card = rect_around(rect_centre(whole), fmin(columns * 500 * unit, whole.w * 0.96),
                            fmin((rows * 32 + 100) * unit, whole.h * 0.96));
    drawing_box(page->drawing, whole, 0, colour_fade(page->theme->background, 0.8));
    drawing_box(page->drawing, card, 16 * unit, page->theme->panel);
    Rect room = rect_inset(card, 14 * unit, fmin(22 * unit, card.h * 0.04));
    text_line(page->drawing, rect_cut_top(&room, fmin(50 * unit, room.h * 0.12)),
              page_bold(page, 22, page->theme->text, ALIGN_CENTRE), "Keys");
    for (int i = 0; i < controls->help_lines; i++) {
        int column = i / rows;
        Rect line = {room.x + column * room.w / columns, room.y + i % rows * room.h / rows,
                     room.w / columns, room.h / rows};
        draw_help_line(page, line, &controls->help[i]);
    }
}

void overlays_draw_foul(const Page *page, Rect stage)
{
    const Controls *controls = page->view->controls;
    const Ruling *illegal = page_illegal_move(page);
    if (illegal && !page->view->look.bare && !(controls && *controls->notice.text))
        draw_notice(page, stage, illegal_move_notice(page->pane, illegal).text, TONE_BAD);
}

void overlays_draw_controls(const Page *page, Rect stage)
{
    const Controls *controls = page->view->controls;
    draw_notice(page, stage, controls->notice.text, controls->tone);
    toolbar_draw_overlays(page);
    if (controls->help_lines > 0)
        draw_help(page, controls);
}
