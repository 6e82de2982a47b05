// Shares the picture out among the header, the stage, the panels and the footer.
#include "stage/page.h"

enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720, NARROWEST = 780, LOWEST = 640 };
enum { SMALLEST_TEXT = 9 }; // window units

// Large pictures scale evenly. Small ones shrink their lettering less than their size.
static double unit_for(const View *view)
{
    double width = view->width / view->density;
    double height = view->height / view->density;
    double scale = fmin(sqrt(width * height / (DESIGN_WIDTH * DESIGN_HEIGHT)),
                        fmin(width / NARROWEST, height / LOWEST));
    return view->density * (scale < 1 ? fmin(pow(scale, 0.5), scale * 2.2) : scale);
}

// Cuts the panels off the side of a wide stage or the bottom of a tall one.
static void draw_panels(const Page *page, Rect *stage)
{
    const Look *look = &page->view->look;
    bool both = look->explain && look->graph;
    double gap = 14 * page->unit;
    Rect last;
    Rect first;
    if (stage->w > stage->h * 1.15) {
        double width = look->explain ? (both ? 390 : 440) * page->unit : stage->h * 0.9;
        last = rect_cut_right(stage, fmin(width, stage->w * 0.42));
        rect_cut_right(stage, gap * 1.5);
        first = both ? rect_cut_top(&last, last.h * 0.52) : last;
        rect_cut_top(&last, both ? gap : 0);
    } else {
        last = rect_cut_bottom(stage, fmin(400 * page->unit, stage->h * 0.44));
        rect_cut_bottom(stage, gap);
        first = both ? rect_cut_left(&last, last.w * 0.54) : last;
        rect_cut_left(&last, both ? gap : 0);
    }
    // With room to spare, the explanation is set larger, for the back of the class.
    Page roomy = *page;
    roomy.unit *= clamp(fmin(first.w / 370, first.h / 400) / page->unit, 1, 1.2);
    if (look->explain)
        explain_draw(&roomy, first);
    if (look->graph)
        graph_draw(page, last);
}

void view_compose(const View *view, Scene *scene, Hotspots *hotspots)
{
    const Look *look = &view->look;
    Page page = {view,
                 look->theme,
                 scene,
                 hotspots,
                 !look->bare && !variant_links_all(view->puzzle->variant, view->puzzle->needles),
                 unit_for(view)};
    *hotspots = (Hotspots){0};
    scene_clear(scene, look->transparent ? 0 : look->theme->background,
                round(SMALLEST_TEXT * view->density));

    Rect stage = rect_inset((Rect){0, 0, view->width, view->height},
                            fmin(36 * page.unit, view->width * 0.03), 14 * page.unit);
    if (!look->bare) {
        header_draw(&page, rect_cut_top(&stage, fmin(66 * page.unit, stage.h * 0.17)));
        footer_draw(&page, rect_cut_bottom(&stage, fmin(50 * page.unit, stage.h * 0.16)));
        stage = rect_inset(stage, 0, 6 * page.unit);
    }
    if (look->explain || look->graph)
        draw_panels(&page, &stage);
    board_draw(&page, stage);
    overlays_draw(&page, stage);
}

void view_move_number(const View *view, mpz_t number)
{
    bool under_way = view->fraction > 0 && view->moment->move.kind != MOVE_NONE;
    mpz_add_ui(number, view->moment->made, under_way);
}
