// Shares the picture out among the header, the stage, the panels and the footer.
#include "stage/panels.h"

enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720, NARROWEST = 780, LOWEST = 640 };
enum { SMALLEST_TEXT = 9 }; // window units

// Large pictures scale evenly. Small ones shrink their lettering less than their size.
static double unit_for(const View *view)
{
    double width = view->size.width / view->size.density;
    double height = view->size.height / view->size.density;
    double scale = fmin(sqrt(width * height / (DESIGN_WIDTH * DESIGN_HEIGHT)),
                        fmin(width / NARROWEST, height / LOWEST));
    return view->size.density * (scale < 1 ? fmin(pow(scale, 0.5), scale * 2.2) : scale);
}

// Returns the stage's own area.
static Rect draw_lone_pane(const Page *page, Rect area)
{
    Rect stage = panels_leave(page, area);
    panels_draw(page, area);
    page->hotspots->layout = board_lay_out(page, stage, NULL);
    board_draw(page, &page->hotspots->layout);
    overlays_draw_foul(page, stage);
    return stage;
}

void view_compose(const View *view, Drawing *drawing, Hotspots *hotspots)
{
    const Look *look = &view->look;
    PictureSize size = view->size;
    Page page = page_of_pane(
        &(Page){view, NULL, look->theme, drawing, hotspots, false, unit_for(view)}, view->longest);
    *hotspots = (Hotspots){0};
    drawing_clear(drawing, size.width, size.height, look->transparent ? 0 : look->theme->background,
                  round(SMALLEST_TEXT * size.density));
    Rect stage = rect_inset((Rect){0, 0, size.width, size.height},
                            fmin(36 * page.unit, size.width * 0.03), 14 * page.unit);
    if (!look->bare) {
        header_draw(&page, rect_cut_top(&stage, fmin(66 * page.unit, stage.h * 0.17)));
        footer_draw(&page, rect_cut_bottom(&stage, fmin(50 * page.unit, stage.h * 0.16)));
        stage = rect_inset(stage, 0, 6 * page.unit);
    }
    if (view->pane_count > 1)
        race_draw(&page, stage);
    else
        stage = draw_lone_pane(&page, stage);
    if (view->controls)
        overlays_draw_controls(&page, stage);
}
