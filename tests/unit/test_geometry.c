#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "oracle.h"
#include "stage/board/flight.h"

static const double TOLERANCE = 1e-6;

static bool overlap(Rect a, Rect b)
{
    return overlap_by(a, b, TOLERANCE);
}

// All that is seen of a disc from above.
static Rect outline_of(const Layout *layout, int disc, Seat seat)
{
    return rect_inset(layout_disc(layout, disc, seat), 0, -layout_disc_rim(layout, disc));
}

// On a needle a disc hides some of what lies beneath it. Off one, not even its outline touches.
static void expect_clear(const Layout *layout, const Moment *moment, int flier, Seat seat,
                         const double *loads)
{
    Move move = moment->move;
    Rect side = layout_disc(layout, flier, seat);
    Rect outline = outline_of(layout, flier, seat);
    int threaded = NO_NEEDLE;
    for (int needle = 0; needle < layout->needles; needle++) {
        bool is_own = needle == move.from || needle == move.to;
        if (is_own && overlap(side, layout_needle(layout, needle))) {
            EXPECT(fabs(seat.centre.x - layout_needle_x(layout, needle)) < TOLERANCE);
            threaded = needle;
        }
        EXPECT(!overlap(outline, layout_label(layout, needle)));
        Rect front = layout_base(layout, needle);
        rect_cut_top(&front, front.h / 2);
        EXPECT(!overlap(needle == threaded ? side : outline, front));
        EXPECT(is_own || !overlap(outline, layout_needle(layout, needle)));
    }
    int height[MAX_NEEDLES] = {0};
    Stacks stacks = stacks_of(&moment->position);
    for (int piece = position_pieces(&moment->position); piece >= 1; piece--) {
        int disc = kind_disc(stacks.kind, piece);
        int needle = moment->position.needle[piece];
        Seat rest = layout_rest(layout, needle, height[needle]++, loads[needle]);
        bool flies = piece == stacks.top[move.from] ||
                     (move.kind == MOVE_SWAP && piece == stacks.top[move.to]);
        EXPECT(flies || (needle == threaded ? !overlap(side, layout_disc(layout, disc, rest))
                                            : !overlap(outline, outline_of(layout, disc, rest))));
    }
}

static Point flight_point(const Flight *flight, int index, double fraction)
{
    return flight_at(flight, index, fraction).seat.centre;
}

// It gathers speed and loses it again, with no dip at a corner or anywhere else, and no jump.
static void expect_flowing(const Flight *flight, int index)
{
    enum { STEPS = 400 };
    const double instant = 1e-6;
    double fastest = 0;
    double last = 0;
    for (int step = 1; step < STEPS; step++) {
        double time = (double)step / STEPS;
        Point here = flight_point(flight, index, time);
        double speed = point_distance(here, flight_point(flight, index, time + instant)) / instant;
        EXPECT(speed <= last * 1.001 || last >= fastest * 0.999);
        EXPECT(speed > 0 || flight->routes == 2);
        fastest = fmax(fastest, speed);
        EXPECT(point_distance(here, flight_point(flight, index, time - 1.0 / STEPS)) <=
               1.1 * fastest / STEPS + TOLERANCE);
        last = speed;
    }
    EXPECT(fastest > 0);
}

// A disc changes rows only in the elevator, and starts and ends where it rests.
static void expect_route(const Layout *layout, const Moment *moment, const Flight *flight,
                         int index)
{
    const Route *route = &flight->route[index];
    Position after = moment->position;
    position_apply(&after, moment->move);
    int from = index ? moment->move.to : moment->move.from;
    int to = index ? moment->move.from : moment->move.to;
    Point start = layout_top(layout, from, stacks_of(&moment->position).height[from]).centre;
    Point end = layout_top(layout, to, stacks_of(&after).height[to]).centre;
    EXPECT(point_distance(flight_point(flight, index, 0), start) < TOLERANCE);
    EXPECT(point_distance(flight_point(flight, index, 1), end) < TOLERANCE);

    double boundary = fmax(layout_cell(layout, from).y, layout_cell(layout, to).y);
    int crossings = 0;
    for (const Point *point = route->path.point; point + 1 < route->path.point + route->path.count;
         point++) {
        EXPECT(point[0].x == point[1].x || point[0].y == point[1].y);
        if ((point[0].y < boundary) != (point[1].y < boundary)) {
            EXPECT(point[0].x == layout_elevator_x(layout));
            crossings++;
        }
    }
    expect_flowing(flight, index);
    EXPECT(crossings == (layout_row_of(layout, from) != layout_row_of(layout, to)));
}

static void expect_clean_flight(const Rig *rig)
{
    enum { SAMPLES = 160 };
    const Layout *layout = &rig->player->hotspots.layouts[0];
    const Moment *moment = rig->view.panes[0].moment;
    Stacks stacks = stacks_of(&moment->position);
    Flight flight = flight_plan(layout, &stacks, moment->move, false);
    for (int i = 0; i < flight.routes; i++)
        expect_route(layout, moment, &flight, i);
    for (int sample = 0; sample <= SAMPLES; sample++) {
        Rect flying[2] = {{0}};
        Flier fliers[2];
        double loads[MAX_NEEDLES];
        for (int needle = 0; needle < MAX_NEEDLES; needle++)
            loads[needle] = stacks.height[needle];
        for (int i = 0; i < flight.routes; i++) {
            fliers[i] = flight_at(&flight, i, (double)sample / SAMPLES);
            loads[flight.route[i].from] += fliers[i].on_from - 1;
            loads[flight.route[i].to] += fliers[i].on_to;
        }
        for (int i = 0; i < flight.routes; i++) {
            flying[i] = outline_of(layout, flight.route[i].disc, fliers[i].seat);
            EXPECT(lies_within(flying[i], (Rect){0, 0, rig->size.width, rig->size.height}, 0));
            expect_clear(layout, moment, flight.route[i].disc, fliers[i].seat, loads);
        }
        EXPECT(!overlap(flying[0], flying[1]));
    }
}

static Phrase random_flags(Random *random, int kind)
{
    int needles = random_between(random, 3, kind == 0 ? MAX_NEEDLES : 7);
    int discs = random_between(random, 1, kind == 0 && needles % 4 == 0 ? MAX_DISCS : 30);
    Phrase flags = phrase("--paused -n %d -c %d --size %dx%d --to %s", needles,
                          random_between(random, 1, needles), random_between(random, 160, 3840),
                          random_between(random, 120, 2160),
                          label_name(random_between(random, 1, needles - 1)));
    const Variant *variant = &VARIANTS[kind];
    if (kind > 0 && (needles > 3 || variant->start))
        discs = discs % (int)fmin(5, oracle_most_discs(variant, needles)) + 1;
    phrase_add(&flags, " -d %d --variant %s", discs, variant->name);
    if (random_between(random, 0, 2) == 0)
        phrase_add(&flags, needles == 3 && kind_is_plain(variant->discs) ? " --explain --graph"
                                                                         : " --explain");
    return flags;
}

static void go_to_random_move(Rig *rig, Random *random)
{
    Playhead *playhead = player_playhead(rig->player);
    mpq_t point;
    mpq_init(point);
    random_up_to(random, mpq_numref(playhead->length), mpq_numref(point));
    playhead_seek(playhead, point);
    mpq_clear(point);
    rig_settle(rig, 0);
}

START_TEST(routed_discs_touch_nothing_and_use_the_elevator)
{
    Random random = {7 + (uint64_t)_i * 1000000};
    int swaps_between_rows = 0;
    for (int i = 0; i < ROUNDS(20, 20, 40); i++) {
        Rig *rig = rig_open(random_flags(&random, _i).text);
        const Layout *layout = &rig->player->hotspots.layouts[0];
        for (int j = 0; j < 8; j++) {
            go_to_random_move(rig, &random);
            Move move = rig->view.panes[0].moment->move;
            if (move.kind != MOVE_NONE)
                expect_clean_flight(rig);
            swaps_between_rows += move.kind == MOVE_SWAP && layout_row_of(layout, move.from) !=
                                                                layout_row_of(layout, move.to);
        }
        rig_close(rig);
    }
    ck_assert(variant_moves_singly(&VARIANTS[_i]) || swaps_between_rows > 8);
}
END_TEST

// So what holds for its outline at rest holds for it as it is drawn.
START_TEST(a_turning_disc_grows_no_taller)
{
    static const char *const CASES[] = {"-d 3", "-d 9 --size 390x700", "-n 6 -c 2 -d 3 --bare"};
    int turning = 0;
    for (int i = 0; i < 400; i += 3) {
        Rig *rig = rig_open(
            phrase("--variant magnetic %s --paused --start %d.%02d", CASES[_i], i / 100, i % 100)
                .text);
        const Layout *layout = &rig->player->hotspots.layouts[0];
        Move move = rig->view.panes[0].moment->move;
        Rect all = {0};
        for (size_t j = 0; j < rig->drawing.count; j++) {
            const Shape *shape = &rig->drawing.shapes[j];
            if (shape->thing == (THING_DISC << 24 | move.disc) && shape->kind == SHAPE_SOLID)
                all = all.w > 0 ? rect_union(all, shape->box) : shape->box;
        }
        Rect at_rest = outline_of(layout, move.disc, (Seat){.thickness = layout->pitch});
        turning += all.h < at_rest.h - 1;
        EXPECT(all.h > 0 && all.h <= at_rest.h + TOLERANCE);
        rig_close(rig);
    }
    ck_assert_int_gt(turning, 1);
}
END_TEST

static void expect_tidy_drawing(const Rig *rig, const char *flags)
{
    const Drawing *drawing = &rig->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++)
        if (!lies_within(shape->box, (Rect){0, 0, rig->size.width, rig->size.height}, 0.01))
            ck_abort_msg("%s: a shape of kind %d leaves the picture", flags, shape->kind);
    expect_texts_apart(drawing, TOLERANCE, flags);
}

START_TEST(shapes_stay_in_the_picture_and_texts_apart)
{
    Random random = {8};
    for (int i = 0; i < 240; i++) {
        Phrase flags = random_flags(&random, i % 3 ? i / 3 % VARIANT_COUNT : 0);
        if (i % 4 == 0)
            flags = phrase("--paused --explain --graph -d %d --algorithm %s",
                           random_between(&random, 1, 80), ALGORITHMS[i / 4 % TERNARY].name);
        if (i % 5 == 1 && !strstr(flags.text, "--graph"))
            phrase_add(&flags, " --versus --variant classic -d 7%s",
                       i % 3 ? "" : " --versus --versus -d 2");
        if (i % 7 == 3)
            phrase_add(&flags, " --clock --caption Some~words --text-scale %s",
                       i % 2 ? "3" : "0.5");
        if (i % 2 == 0)
            phrase_add(&flags, " --size %dx%d", random_between(&random, 160, 1000),
                       random_between(&random, 120, 1000));
        Rig *rig = rig_open(flags.text);
        go_to_random_move(rig, &random);
        expect_tidy_drawing(rig, flags.text);
        rig_close(rig);
    }
}
END_TEST

START_TEST(needles_fill_rows_from_the_bottom_with_the_last_on_the_right)
{
    static const int ROW[] = {0, 0, 0, 0, 1, 1, 1, 0};
    static const int COLUMN[] = {0, 1, 2, 3, 0, 1, 2, 4};
    Rig *rig = rig_open("-n 8 -d 11 -c 4");
    const Layout *layout = &rig->player->hotspots.layouts[0];
    for (int needle = 0; needle < 8; needle++) {
        ck_assert_int_eq(layout_row_of(layout, needle), ROW[needle]);
        ck_assert_int_eq(layout_column_of(layout, needle), COLUMN[needle]);
    }
    ck_assert(layout_base(layout, 4).y < layout_base(layout, 0).y);
    ck_assert(layout_needle(layout, 4).h < layout_needle(layout, 0).h / 2);

    Stacks stacks = stacks_of(&rig->view.panes[0].puzzle->start);
    Flight fast = flight_plan(layout, &stacks, move_make(MOVE_PLAIN, 1, 0, 6), true);
    Point middle =
        point_between(layout_top(layout, 0, 11).centre, layout_top(layout, 6, 1).centre, 0.5);
    ck_assert(point_distance(flight_point(&fast, 0, 0.5), middle) < TOLERANCE);
    rig_close(rig);
}
END_TEST

TCase *geometry_tests(void)
{
    TCase *tests = tcase_create("geometry");
    tcase_add_loop_test(tests, routed_discs_touch_nothing_and_use_the_elevator, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, a_turning_disc_grows_no_taller, 0, 3);
    tcase_add_test(tests, shapes_stay_in_the_picture_and_texts_apart);
    tcase_add_test(tests, needles_fill_rows_from_the_bottom_with_the_last_on_the_right);
    return tests;
}
