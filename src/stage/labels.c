// The needles' labels: their letters, or the user's own names.
#include "stage/glide.h"
#include "stage/parts.h"

enum { LABEL_SIZE = 21 }; // design pixels
enum { OMICRON = FIRST_GREEK + 14 };

static Colour label_colour(const Page *page, int needle)
{
    Move move = page_featured_move(page);
    if (move.kind == MOVE_NONE || page->view->look.unlit_labels ||
        (needle != move.from && needle != move.to))
        return page->theme->muted;
    if (page_illegal_move(page))
        return page->theme->error;
    return colour_mix(page->theme->muted, page->theme->accent, page_detail(page));
}

// Arrows between the labels take the ends of their room.
static Rect room_for(const Page *page, const Layout *layout, int needle)
{
    bool has_arrows = page->shows_links && puzzle_has_names(page->pane->puzzle);
    return rect_inset(layout_label(layout, needle), layout->cell * (has_arrows ? 0.2 : 0.03), 0);
}

// All labels have one size, at which the longest fits if it can.
static TextStyle common_style(const Page *page, const Layout *layout)
{
    const Drawing *drawing = page->drawing;
    Rect room = room_for(page, layout, 0);
    TextStyle style = {fmin(LABEL_SIZE * page->unit, room.h * 0.72), 0, ALIGN_CENTRE, FACE_BOLD,
                       drawing->smallest_text};
    style.size = fmax(style.size, drawing->smallest_text);
    double widest = 1;
    for (int needle = 0; needle < layout->needles && puzzle_has_names(page->pane->puzzle); needle++)
        widest = fmax(widest,
                      text_width(drawing, style, puzzle_letter(page->pane->puzzle, needle).text));
    style.size = clamp(floor(style.size * room.w / widest),
                       fmax(drawing->smallest_text, style.size * 0.55), style.size);
    return style;
}

// The letter, with its name if it is Greek and with the goal's mark, as far as there is room.
// Omicron looks just like o, so it would rather lose its letter than its name.
static Phrase fullest_label(const Page *page, int needle, TextStyle style, double room,
                            bool is_goal)
{
    Phrase text = phrase("%s", label_letter(needle));
    Phrase longer = phrase("%s %s", text.text, label_name(needle));
    if (needle == OMICRON) {
        style.size = style.least;
        text = phrase(text_width(page->drawing, style, "omicron") <= room ? "omicron" : "om");
    }
    if (needle >= FIRST_GREEK && text_width(page->drawing, style, longer.text) <= room)
        text = longer;
    longer = phrase("%s ★", text.text);
    return is_goal && text_width(page->drawing, style, longer.text) <= room ? longer : text;
}

static void draw_name(const Page *page, Rect room, TextStyle style, Phrase name, bool is_goal)
{
    Phrase marked = phrase("%s ★", name.text);
    if (is_goal && text_width(page->drawing, style, marked.text) <= room.w)
        name = marked;
    if (text_width(page->drawing, style, name.text) <= room.w &&
        text_line(page->drawing, room, style, name.text) > 0)
        return;
    if (!text_block(page->drawing, room, style, name.text))
        page_complain(page, "--labels", name.text, "fewer --columns");
}

void labels_draw(const Page *page, const Layout *layout)
{
    const Puzzle *puzzle = page->pane->puzzle;
    TextStyle style = common_style(page, layout);
    bool has_notes_beside = layout->rows > 1 && page->shows_links;
    for (int needle = 0; needle < layout->needles; needle++) {
        Rect room = room_for(page, layout, needle);
        bool is_goal = page_marks_goal(page, needle) && !has_notes_beside;
        style.colour = label_colour(page, needle);
        size_t first = page->drawing->count;
        if (puzzle_has_names(puzzle))
            draw_name(page, room, style, puzzle_letter(puzzle, needle), is_goal);
        else
            text_line(page->drawing, room, style,
                      fullest_label(page, needle, style, room.w, is_goal).text);
        glide_apply(page, glide_needle(layout, needle), layout_cell(layout, needle), first);
    }
}
