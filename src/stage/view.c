// Shares the picture out among the header, the stage, the panels and the footer.
#include "stage/panels.h"

// In window units.
enum {
    DESIGN_WIDTH = 1280,
    DESIGN_HEIGHT = 720,
    NARROWEST = 780,
    LOWEST = 640,
    UPRIGHT_WIDTH = 560
};
enum { SMALLEST_TEXT = 9 };

// Phones lay their own buttons over this much of an upright picture, at each end.
static const double UPRIGHT_MARGIN = 0.1;

// Large pictures scale evenly, and small ones shrink their lettering less than their size. An
// upright one is meant for a phone, so its lettering is larger.
static double unit_for(const Page *page)
{
    PictureSize size = page->view->size;
    double width = size.width / size.density;
    double height = size.height / size.density;
    double scale = fmin(sqrt(width * height / (DESIGN_WIDTH * DESIGN_HEIGHT)),
                        fmin(width / NARROWEST, height / LOWEST));
    if (page_is_upright(page))
        scale = fmin(width / UPRIGHT_WIDTH, height / (UPRIGHT_WIDTH * 16.0 / 9));
    return size.density * (scale < 1 ? fmin(pow(scale, 0.5), scale * 2.2) : scale);
}

static Theme theme_for(const Look *look)
{
    Theme theme = look->background ? theme_on(look->theme, look->background) : *look->theme;
    if (look->ramp.count > 0)
        theme.ramp = look->ramp;
    return theme;
}

static PaneView readout_of(PaneView pane)
{
    if (pane.readout) {
        pane.moment = pane.readout;
        pane.fraction = 0;
        pane.is_rushing = true;
    }
    return pane;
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
    Theme theme = theme_for(look);
    PaneView readouts[MAX_PANES];
    for (int i = 0; i < MAX_PANES; i++)
        readouts[i] = readout_of(view->panes[i]);
    Page page = page_of_pane(
        &(Page){view, readouts, .theme = &theme, .drawing = drawing, .hotspots = hotspots},
        view->longest);
    page.stroke = unit_for(&page);
    page.unit = page.stroke * (look->text_scale > 0 ? look->text_scale : 1);
    *hotspots = (Hotspots){0};
    drawing_clear(drawing, view->size.width, view->size.height,
                  look->transparent ? 0 : theme.background,
                  round(SMALLEST_TEXT * view->size.density));
    if (view->controls && view->controls->is_blank) {
        drawing->background = 0xFF000000;
        return;
    }
    Rect stage = within_margins(&page);
    header_draw(&page, &stage);
    footer_draw(&page, &stage);
    stage = rect_inset(stage, 0, 8 * page.stroke);
    if (view->pane_count > 1)
        race_draw(&page, stage);
    else
        stage = draw_lone_pane(&page, stage);
    if (view->controls)
        overlays_draw_controls(&page,
                               page_shows(&page, PART_STAGE) ? stage : within_margins(&page));
}
