// Shares the picture out among the header, the stage, the panels and the footer.
#include "stage/panels.h"
#include "stage/parts.h"

// In window units.
enum {
    DESIGN_WIDTH = 1280,
    DESIGN_HEIGHT = 720,
    NARROWEST = 780,
    LOWEST = 640,
    UPRIGHT_WIDTH = 560
};

// Phones lay their own buttons over this much of an upright picture, at each end.
static const double UPRIGHT_MARGIN = 0.1;

// Large pictures scale evenly, and small ones shrink their lettering less than their size. An
// upright one is meant for a phone, so its lettering is larger.
static double unit_for(PictureSize size)
{
    double width = size.width / size.density;
    double height = size.height / size.density;
    double scale = fmin(sqrt(width * height / (DESIGN_WIDTH * DESIGN_HEIGHT)),
                        fmin(width / NARROWEST, height / LOWEST));
    if (picture_is_upright(size))
        scale = fmin(width / UPRIGHT_WIDTH, height / (UPRIGHT_WIDTH * 16.0 / 9));
    return size.density * (scale < 1 ? fmin(pow(scale, 0.5), scale * 2.2) : scale);
}

static Rect within_margins(const Page *page)
{
    PictureSize size = page->view->size;
    bool keeps_clear = page_is_upright(page) && !page->view->controls;
    return rect_inset(
        (Rect){0, 0, size.width, size.height}, fmin(36 * page->stroke, size.width * 0.03),
        keeps_clear ? UPRIGHT_MARGIN * size.height : fmin(16 * page->stroke, size.height * 0.03));
}

// Returns the stage's own area.
static Rect draw_lone_pane(const Page *page, Rect area)
{
    Rect stage = panels_leave(page, PANELS_ALL, area);
    panels_draw(page, PANELS_ALL, area);
    page->hotspots->layout = board_lay_out(page, stage, NULL);
    board_draw(page, &page->hotspots->layout);
    overlays_draw_foul(page, stage);
    return stage;
}

void view_compose(const View *view, Drawing *drawing, Hotspots *hotspots)
{
    PageStore store;
    Page page = page_begin(&store, view, drawing, unit_for(view->size));
    page.hotspots = hotspots;
    *hotspots = (Hotspots){0};
    page_clear(&page, view->size);
    if (view->controls && view->controls->is_blank) {
        drawing->background = 0xFF000000;
        return;
    }
    Rect stage = within_margins(&page);
    if (!view->look.is_card)
        header_draw(&page, &stage);
    footer_draw(&page, &stage);
    stage = rect_inset(stage, 0, 8 * page.stroke);
    if (view->look.is_card)
        card_draw(&page, stage);
    else if (view->pane_count > 1)
        race_draw(&page, stage);
    else
        stage = draw_lone_pane(&page, stage);
    if (view->controls)
        overlays_draw_controls(&page,
                               page_shows(&page, PART_STAGE) ? stage : within_margins(&page));
}
