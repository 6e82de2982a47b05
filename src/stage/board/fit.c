#include "stage/board/fit.h"

#include "base/bounds.h"

#include <string.h>

// In thicknesses of a disc.
static const double BARE_NEEDLE = 0.55;
static const double LANE = 1.25;
static const double BLOCK_ROOM = 3;   // above the top skyway
static const double MOST_SLACK = 1.2; // added to a needle, and to a skyway, when there is room
static const double NEEDLE_WIDTH = 0.32;

// In column widths.
static const double THICKEST_DISC = 0.19;
static const double THICKEST_AMONG_MANY = 0.15;
static const double NARROWEST_DISC = 0.12;
static const double WIDER_FOR_FEW = 0.09; // the smallest of up to FEW_DISCS is this much wider
static const double WIDEST_NEEDLE = 0.045;
static const double HIGHEST_LABEL = 1.1;

// In heights of a row, the most that each may take.
static const double RIM_SHARE = 0.08; // and less where rows are many
static const double MARGIN_SHARE = 0.05;
static const double HEADROOM_SHARE = 0.025;
static const double THIMBLE_ROOM_SHARE = 0.15;
static const double LABEL_SHARE = 0.22;
static const double LEGIBLE_LABEL_SHARE = 0.36; // if less would be too small to read

// In design pixels.
enum { SHELF_LIP = 2, LEAST_HEADROOM = 3, AIR_OVER_ONE_ROW = 8, AIR_BETWEEN_ROWS = 4 };
enum { SOLID_PITCH = 21 }; // a lone disc is this thick, even if stacks must be pressed for it
enum { LETTER_WIDTH = 22, GREEK_NAME_WIDTH = 60, LEGIBLE_LABEL = 20, HIGHEST_PITCH = 72 };
static const double THINNEST_NEEDLE = 4, THICKEST_NEEDLE = 15;

enum { FEW_DISCS = 12, FEW_NEEDLES = 5, HALVINGS = 20 };
static const double STEEPEST_SLOPE = 0.26; // the eye is 15° above the shelves
static const double BEAD = 0.54;           // a disc that is higher than this share of its width
static const double LEAST_PITCH = 1e-9;    // pixels; even with no room, others divide by it

// A layout whose height is being shared out.
typedef struct {
    Layout layout;
    const LayoutRequest *request;
    double height;
    int tallest[MAX_NEEDLES]; // discs, by row
    int block;                // discs that may fly above the top skyway
    double headroom;          // on each needle
    double air;               // in each lane
    // Room for a stack of n discs is this many times √n thicknesses; 0 if no stack is pressed.
    double relief;
} Fit;

static void set_pitch(Fit *fit, double pitch)
{
    fit->layout.pitch = fmax(pitch, LEAST_PITCH);
}

static void set_relief(Fit *fit, double relief)
{
    fit->relief = relief;
}

static double bare_needle(const Fit *fit)
{
    return fmax(BARE_NEEDLE * fit->layout.pitch + 0.3 * fit->layout.rim, fit->layout.rim) +
           fit->headroom;
}

static double skyway_height(const Fit *fit)
{
    return fit->layout.lanes * (LANE * fit->layout.pitch + 2 * fit->layout.rim + fit->air);
}

static double empty_row(const Fit *fit)
{
    return fit->layout.label_height + fit->layout.base_height + bare_needle(fit) +
           skyway_height(fit);
}

// Once stacks are pressed, no row is more than twice as high as the others are on average.
static double room_for(const Fit *fit, int discs)
{
    double pitch = fit->layout.pitch;
    if (fit->relief == 0)
        return discs * pitch;
    double most = 2 * fit->height / (fit->layout.rows + 1) - empty_row(fit);
    return fmin(discs * pitch, fmax(pitch, fmin(fit->relief * sqrt(discs) * pitch, most)));
}

static double height_of(const Fit *fit)
{
    double height = room_for(fit, fit->block) + fit->layout.rows * empty_row(fit);
    for (int row = 0; row < fit->layout.rows; row++)
        height += room_for(fit, fit->tallest[row]);
    return height;
}

// Sets the greatest value in a range at which the rows fit, or else the least.
static void stretch(Fit *fit, void (*set)(Fit *fit, double value), double fits, double most)
{
    for (int round = 0; round < HALVINGS && fits < most; round++) {
        double value = round == 0 ? most : (fits + most) / 2;
        set(fit, value);
        if (height_of(fit) <= fit->height)
            fits = value;
        else
            most = value;
    }
    set(fit, fits);
}

// Few discs are never pressed, and many only until a lone one looks solid. The smallest starts wide
// enough to be a disc and not a bead.
static void fit_discs(Fit *fit)
{
    Layout *layout = &fit->layout;
    layout->core = NARROWEST_DISC + WIDER_FOR_FEW * fmin(1, (double)FEW_DISCS / layout->discs);
    double smallest = between(layout->core, layout->widest, layout_rank(1, layout->discs));
    double most = fmin(layout->cell * clamp(BEAD * smallest, THICKEST_AMONG_MANY, THICKEST_DISC),
                       HIGHEST_PITCH * layout->unit);
    if (fit->request->scale)
        most = fmin(most, fit->request->scale->pitch);
    stretch(fit, set_pitch, 0, most);
    double solid = fmin(most, SOLID_PITCH * layout->unit);
    if (layout->pitch < solid && layout->discs > FEW_DISCS) {
        set_relief(fit, 1);
        stretch(fit, set_pitch, 0, solid);
        stretch(fit, set_relief, 1, sqrt(MAX_DISCS));
    }
    layout->core += fmax(0, fmin(solid, layout->pitch) / BEAD / layout->cell - smallest);
}

static void set_margins(Fit *fit)
{
    const LayoutRequest *request = fit->request;
    Layout *layout = &fit->layout;
    double share = fit->height / layout->rows;
    double air = (layout->rows == 1 ? AIR_OVER_ONE_ROW : AIR_BETWEEN_ROWS) * request->unit;
    double radius = layout->widest * layout->cell / 2;
    layout->slope = fmin(request->scale ? request->scale->slope : STEEPEST_SLOPE,
                         share * RIM_SHARE / cbrt(layout->rows) / fmax(radius, LEAST_PITCH));
    layout->rim = layout->slope * radius;
    layout->base_height =
        layout->slope * layout->cell / 2 + fmin(SHELF_LIP * request->unit, share * HEADROOM_SHARE);
    fit->headroom = fmin(fmax(request->headroom, LEAST_HEADROOM * request->unit),
                         share * (request->headroom ? THIMBLE_ROOM_SHARE : HEADROOM_SHARE));
    fit->air = fmin(air, share * MARGIN_SHARE) / layout->lanes;
    layout->label_height =
        fmin(fmin(request->label_height, layout->cell * HIGHEST_LABEL),
             clamp(request->smallest_text + 1, share * LABEL_SHARE, share * LEGIBLE_LABEL_SHARE));
}

// Some of what the discs have left of the height goes to the margins.
static void loosen(Fit *fit)
{
    Layout *layout = &fit->layout;
    double spare = fit->request->scale ? 0 : (fit->height - height_of(fit)) / layout->rows;
    double slack = clamp(spare * 0.4, 0, layout->pitch * MOST_SLACK);
    fit->headroom += slack;
    fit->air += slack / layout->lanes;
}

// Things keep their sizes, and only what is level is seen otherwise. Returns the rows' new height.
static double tilt(Fit *fit)
{
    Layout *layout = &fit->layout;
    double rest = height_of(fit) - layout->rows * empty_row(fit);
    double slope = between(layout->slope, sin(fit->request->tilt * PI / 180), fit->request->tilted);
    layout->base_height += (slope - layout->slope) * layout->cell / 2;
    layout->rim = slope * layout->widest * layout->cell / 2;
    layout->slope = slope;
    return rest + layout->rows * empty_row(fit);
}

// They stand in the middle. If a tilt has made them too high, the eye steps back.
static void stack_rows(Fit *fit)
{
    Layout *layout = &fit->layout;
    for (int row = 0; row < layout->rows; row++)
        layout->row[row].room = room_for(fit, fit->tallest[row]);
    double room = fmax(fit->height, height_of(fit));
    double height = tilt(fit);
    double ceiling = layout->ceiling;
    Point middle = {rect_centre(layout->area).x, ceiling + fit->height / 2};
    double y = middle.y + height / 2;
    for (Row *row = layout->row; row < layout->row + layout->rows; row++) {
        row->base = y - layout->label_height - layout->base_height;
        row->tip = row->base - row->room - bare_needle(fit);
        y = row->tip - skyway_height(fit);
        row->skyway = (Rect){layout->left, y, layout->cell * (layout->columns + 1), row->tip - y};
    }
    double zoom = room / height;
    if (fit->request->tilted > 0 && zoom < 1 && zoom > 0)
        layout_magnify(layout, zoom, (Point){middle.x * (1 - zoom), middle.y * (1 - zoom)});
    layout->ceiling = ceiling;
}

static Layout layout_with(const LayoutRequest *request, int columns)
{
    double sky = fmin(request->sky, request->area.h / 6);
    Fit fit = {{.needles = request->needles,
                .discs = request->discs,
                .columns = columns,
                .rows = (request->needles - 2) / columns + 1,
                .lanes = request->lanes,
                .area = request->area,
                .window = request->area,
                .ceiling = request->area.y + sky,
                .cell = request->area.w / (columns + 1),
                .widest = request->widest,
                .unit = request->unit},
               request,
               .height = request->area.h - fmin(request->footroom, request->area.h / 8) - sky};
    Layout *layout = &fit.layout;
    if (request->scale)
        layout->cell = fmin(layout->cell, request->scale->cell);
    layout->left = request->area.x + (request->area.w - layout->cell * (columns + 1)) / 2;
    memcpy(layout->tallest, request->tallest, (size_t)layout->needles * sizeof(uint16_t));
    for (int needle = 0; needle < layout->needles; needle++) {
        int *row = &fit.tallest[layout_row_of(layout, needle)];
        *row = greater(greater(1, *row), request->tallest[needle]);
    }
    if (sky > 0)
        fit.block = (int)clamp(layout->discs - 2, 0, fmax(BLOCK_ROOM, layout->discs / 6.0));
    set_margins(&fit);
    fit_discs(&fit);
    layout->needle_width = fmin(layout->cell * WIDEST_NEEDLE,
                                clamp(layout->pitch * NEEDLE_WIDTH, THINNEST_NEEDLE * request->unit,
                                      THICKEST_NEEDLE * request->unit));
    loosen(&fit);
    stack_rows(&fit);
    return *layout;
}

// Thickness counts twice, since it decides whether a disc's number can be read. It is the mean over
// the needles, each at its fullest. Width that is bought with cramped labels counts for less.
static double disc_size(const Layout *layout)
{
    double label_width = layout->needles > FIRST_GREEK ? GREEK_NAME_WIDTH : LETTER_WIDTH;
    double legibility = fmin(
        1, fmin(layout->label_height / LEGIBLE_LABEL, layout->cell / label_width) / layout->unit);
    double thickness = 0;
    for (int needle = 0; needle < layout->needles; needle++)
        thickness += layout_thickness(layout, needle, layout->tallest[needle]);
    return layout->cell * pow(thickness * legibility, 2);
}

static Layout largest_layout(const LayoutRequest *request)
{
    int most = request->needles - 1;
    if (request->columns > 0)
        return layout_with(request, request->columns < most ? request->columns : most);
    Layout best = layout_with(request, most);
    if (request->needles <= (request->is_wide ? FEW_NEEDLES : MIN_NEEDLES))
        return best;
    // Each number of rows is tried with the fewest columns that give it.
    for (int rows = 2, last = most; rows <= most; rows++) {
        int columns = (most - 1) / rows + 1;
        if (columns == last)
            continue;
        last = columns;
        Layout other = layout_with(request, columns);
        if (disc_size(&other) > disc_size(&best))
            best = other;
    }
    return best;
}

// A tilt has no say in the columns, or they would change as it does.
Layout fit_layout(const LayoutRequest *request)
{
    LayoutRequest plain = *request;
    plain.scale = NULL;
    plain.tilted = 0;
    Layout largest = largest_layout(&plain);
    return request->scale || request->tilted > 0 ? layout_with(request, largest.columns) : largest;
}
