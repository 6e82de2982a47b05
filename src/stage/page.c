#include "stage/page.h"

TextStyle page_style(const Page *page, double size, Colour colour, Align align)
{
    double pixels = size * page->unit;
    double smallest = page->scene->smallest_text;
    return (TextStyle){pixels > smallest * 0.8 ? fmax(pixels, smallest) : pixels, colour, align,
                       false};
}

TextStyle page_bold(const Page *page, double size, Colour colour, Align align)
{
    TextStyle style = page_style(page, size, colour, align);
    style.bold = true;
    return style;
}

Rect page_card(const Page *page, Rect area, const char *heading)
{
    double unit = page->unit;
    scene_box(page->scene, area, 12 * unit, page->theme->panel);
    Rect room = rect_inset(area, 16 * unit, 10 * unit);
    if (room.h > 150 * unit)
        scene_text(page->scene, rect_cut_top(&room, 24 * unit),
                   page_bold(page, 12, page->theme->muted, ALIGN_LEFT), heading);
    return room;
}

bool page_explains(const Page *page, int algorithm)
{
    const View *view = page->view;
    return view->look.explain && view->plan && view->plan->kind == PLAN_OF_TASKS &&
           view->plan->algorithm == &ALGORITHMS[algorithm];
}

const Ruling *page_illegal_move(const Page *page)
{
    const Plan *plan = page->view->plan;
    bool reached = plan && plan->illegal_move.foul != FOUL_NONE &&
                   mpz_cmp(page->view->moment->made, plan->length) == 0;
    return reached ? &plan->illegal_move : NULL;
}

Move page_featured_move(const Page *page)
{
    const View *view = page->view;
    const Ruling *illegal = page_illegal_move(page);
    if (illegal)
        return move_make(MOVE_PLAIN, illegal->move.disc, illegal->move.from, illegal->move.to);
    if (view->hand)
        return view->hand->hint;
    return view->is_racing ? (Move){0} : view->moment->move;
}

double page_flight_fraction(const Page *page)
{
    double wait = page_explains(page, IDLE_PEG) ? THIMBLE_SHARE : 0;
    return (page->view->fraction - wait) / (1 - wait);
}
